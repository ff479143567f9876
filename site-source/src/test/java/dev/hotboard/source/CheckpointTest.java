package dev.hotboard.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CheckpointTest {
    @Test
    void theFirstReadEndsAlthoughDeletesKeepCascading() {
        Checkpoint reading = new Checkpoint("1", "f", List.of("post", "vote"), List.of(1), List.of(), 5, false, true);

        Checkpoint done = Checkpoint.read(
                reading.advancedTo("2", List.of(), List.of(1), 6).write());

        assertThat(done)
                .isEqualTo(new Checkpoint("2", "f", List.of("post", "vote"), List.of(), List.of(1), 6, true, false));
        assertThat(done.isCurrent()).isFalse();
    }
}

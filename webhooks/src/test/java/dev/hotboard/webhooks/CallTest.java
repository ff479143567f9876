package dev.hotboard.webhooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.ranking.BytesIn;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CallTest {
    @Test
    void aCallIsRetriedWithGrowingPausesForADayAndSurvivesBeingStored() {
        Instant start = Instant.parse("2026-03-01T12:00:00Z");
        List<Duration> pauses = new ArrayList<>();
        Call call = Call.first("a", "{\"title\":\"🔥\"}", start);

        for (Optional<Call> next = call.afterFailure(start); next.isPresent(); next = call.afterFailure(call.dueAt())) {
            pauses.add(Duration.between(call.dueAt(), next.get().dueAt()));
            call = Call.read("a", new BytesIn(next.get().toBytes()));
            assertThat(call).isEqualTo(next.get());
        }

        assertThat(pauses)
                .isSorted()
                .startsWith(Duration.ofSeconds(1), Duration.ofSeconds(2))
                .endsWith(Duration.ofMinutes(15));
        assertThat(Duration.between(start, call.dueAt()))
                .isBetween(Duration.ofDays(1), Duration.ofDays(1).plusMinutes(15));
    }
}

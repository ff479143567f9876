package dev.hotboard.app.chaos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.events.Event;
import dev.hotboard.localstack.testing.TestServers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shows that the comparison at the end of a chaos run can fail. */
class TrialIT {
    @Test
    void repeatsThatComeUnderNewIdsAreFoundAsDoubledLikesAndWrongLists(@TempDir Path dataDir) {
        try (TestNode hotboard = TestNode.start(TestNode.installation(TestServers.shared()), dataDir, "all");
                Trial trial = new Trial(hotboard.api(), hotboard.settings(), 1, TrialIT::underNewId)) {
            await().atMost(TestNode.PATIENCE).until(() -> trial.repeatedEvents() >= 30);

            Findings findings = trial.finish(Trial.SLOW_SAVE, Duration.ZERO);

            assertThat(findings.figure("likes doubled")).isPositive();
            assertThat(findings.figure("lists wrong")).isPositive();
            assertThat(findings.figure("own lists wrong")).isPositive();
        }
    }

    private static Event underNewId(Event event) {
        return new Event(
                UUID.randomUUID().toString(), event.type(), event.articleId(), event.occurredAt(), event.payload());
    }
}

package dev.hotboard.app.chaos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shows that the comparison at the end of a chaos run can fail. */
class TrialIT {
    private static final String DEDUP = "hotboard.test.dedup";

    @Test
    void withDedupOffDoubledLikesAndWrongListsAreFound(@TempDir Path dataDir) {
        System.setProperty(DEDUP, "off");
        try (TestNode hotboard = TestNode.start(TestNode.installation(TestServers.shared()), dataDir, "all");
                Trial trial = new Trial(hotboard.api(), hotboard.settings(), 1)) {
            await().atMost(TestNode.PATIENCE).until(() -> trial.repeatedEvents() >= 30);

            Findings findings = trial.finish(Trial.SLOW_SAVE, Duration.ZERO);

            assertThat(findings.figure("likes doubled")).isPositive();
            assertThat(findings.figure("lists wrong")).isPositive();
        } finally {
            System.clearProperty(DEDUP);
        }
    }
}

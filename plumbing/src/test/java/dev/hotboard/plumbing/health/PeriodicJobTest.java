package dev.hotboard.plumbing.health;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.plumbing.health.PartState.Status;
import dev.hotboard.plumbing.testing.MovableClock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class PeriodicJobTest {
    private final MovableClock clock = new MovableClock(Instant.parse("2026-03-01T12:00:00Z"));
    private final Monitor monitor = Monitor.standalone(clock);

    @Test
    void aTickThatThrowsIsCountedAndShownAndTheNextOneRuns() {
        AtomicBoolean broken = new AtomicBoolean();
        try (PeriodicJob job = PeriodicJob.start("sweep", Duration.ofDays(1), monitor, () -> {
            if (broken.get()) {
                throw new StackOverflowError("planted");
            }
        })) {
            awaitState(Status.UP, "last success 2026-03-01T12:00:00Z");

            clock.advance(Duration.ofMinutes(1));
            broken.set(true);
            job.runSoon();
            awaitState(Status.DEGRADED, "last success 2026-03-01T12:00:00Z; failing: planted");
            assertThat(monitor.meters().get("hotboard.job.failures").counter().count())
                    .isEqualTo(1);

            broken.set(false);
            job.runSoon();
            awaitState(Status.UP, "last success 2026-03-01T12:01:00Z");
        }
    }

    private void awaitState(Status status, String detail) {
        await().untilAsserted(() ->
                assertThat(monitor.health().parts()).containsEntry("job.sweep", new PartState(status, detail)));
    }
}

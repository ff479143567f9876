package dev.hotboard.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.testing.MovableClock;
import dev.hotboard.rules.Trial;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PreviewSlotTest {
    private final MovableClock clock = new MovableClock(Instant.EPOCH);
    private final Semaphore mayFinish = new Semaphore(0);
    private final Semaphore started = new Semaphore(0);

    @AutoClose
    private final PreviewSlot slot = new PreviewSlot(this::count, clock);

    @Test
    void repeatsShareOneRunAndAnotherQueryWaitsUntilItIsDone() {
        PreviewSlot.Run first = slot.join(query("a")).orElseThrow();

        assertThat(slot.join(query("a"))).contains(first);
        assertThat(slot.join(query("b"))).isEmpty();
        mayFinish.release();
        assertThat(first.result().join().proposed().ranking()).isEqualTo("a");
        assertThat(slot.join(query("b"))).isPresent();
    }

    @Test
    void anAnsweredQueryIsCountedAnew() {
        PreviewSlot.Run first = slot.join(query("a")).orElseThrow();

        slot.answered(first);

        assertThat(slot.join(query("a"))).isPresent().get().isNotEqualTo(first);
    }

    @Test
    void aRunThatNobodyAsksForGivesWayToAnotherAndLaterEndsByItself() {
        PreviewSlot.Run first = slot.join(query("a")).orElseThrow();
        started.acquireUninterruptibly();
        clock.advance(Duration.ofSeconds(11));
        PreviewSlot.Run second = slot.join(query("b")).orElseThrow();
        started.acquireUninterruptibly();
        assertThat(first.result()).isCompletedExceptionally();

        clock.advance(Duration.ofSeconds(59));
        slot.endIfAbandoned();
        assertThat(second.task().isCancelled()).isFalse();
        clock.advance(Duration.ofSeconds(2));
        slot.endIfAbandoned();

        assertThat(second.task().isCancelled()).isTrue();
    }

    private Preview.Result count(Preview preview) {
        started.release();
        try {
            mayFinish.acquire();
        } catch (InterruptedException ended) {
            throw new CancellationException();
        }
        return new Preview.Result(
                Instant.EPOCH, new Trial.Result(preview.query().ranking(), null, null, null, List.of()), null);
    }

    private static PreviewQuery query(String ranking) {
        return new PreviewQuery("{}", ranking, null, null, new Trial.Filter(null, null, null));
    }
}

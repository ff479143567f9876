package dev.hotboard.app.chaos;

import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Threads that each repeat an action, with a seeded source of choices, until closed. */
final class Load implements AutoCloseable {
    private static final int MAX_THREADS = 12;

    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(MAX_THREADS);
    private final Random seeds;
    private final Ledger ledger;

    Load(long seed, Ledger ledger) {
        this.seeds = new Random(seed);
        this.ledger = ledger;
    }

    void repeat(int copies, Duration pause, Consumer<Random> action) {
        for (int i = 0; i < copies; i++) {
            Random random = new Random(seeds.nextLong());
            var unused = threads.scheduleWithFixedDelay(
                    () -> attempt(action, random), 0, pause.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private void attempt(Consumer<Random> action, Random random) {
        try {
            action.accept(random);
        } catch (RuntimeException | AssertionError failure) {
            ledger.surprises().add("The load failed: " + failure);
        }
    }

    /** Lets running requests finish, so that each is in the ledger. */
    @Override
    public void close() {
        threads.shutdown();
        await().atMost(TestNode.PATIENCE).until(threads::isTerminated);
    }
}

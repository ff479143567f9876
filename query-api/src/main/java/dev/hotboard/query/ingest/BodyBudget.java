package dev.hotboard.query.ingest;

import dev.hotboard.plumbing.http.Problem;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Limits the bytes of the bodies that are in memory at once, so that large batches take turns. */
final class BodyBudget {
    private final Semaphore free;
    private final Duration patience;

    BodyBudget(int bytes, Duration patience) {
        this.free = new Semaphore(bytes, true);
        this.patience = patience;
    }

    <T> T spend(int bytes, Supplier<T> work) throws InterruptedException {
        if (!free.tryAcquire(bytes, patience.toNanos(), TimeUnit.NANOSECONDS)) {
            throw Problem.unavailable("Too many large batches are arriving at once. No event was taken.");
        }
        try {
            return work.get();
        } finally {
            free.release(bytes);
        }
    }
}

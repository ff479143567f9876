package dev.hotboard.board.like;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Lets callers share a piece of work. A lone caller does it at once. Those who come meanwhile form the next group, and
 * the first of them then does it for all. A group has at most one item for each calling thread.
 */
final class GroupCommit<T, R> {
    private record Group<T, R>(List<T> items, CompletableFuture<List<R>> results) {
        Group() {
            this(new ArrayList<>(), new CompletableFuture<>());
        }
    }

    private final Function<List<T>, List<R>> work;
    private final Duration patience;
    private final Semaphore turn = new Semaphore(1);
    private Group<T, R> gathering = new Group<>();

    /**
     * @param work gives a result for each item, in their order
     * @param patience how long a group waits for the one before it, which may be stuck
     */
    GroupCommit(Function<List<T>, List<R>> work, Duration patience) {
        this.work = work;
        this.patience = patience;
    }

    /** @throws java.util.concurrent.CompletionException to the whole group, if its work fails */
    R submit(T item) {
        Group<T, R> group;
        int place;
        synchronized (this) {
            group = gathering;
            place = group.items().size();
            group.items().add(item);
        }
        if (place == 0) {
            group.results().completeAsync(() -> lead(group.items()), Runnable::run);
        }
        return group.results().join().get(place);
    }

    private List<R> lead(List<T> items) {
        boolean hasTurn = awaitTurn();
        try {
            synchronized (this) {
                gathering = new Group<>();
            }
            return work.apply(items);
        } finally {
            if (hasTurn) {
                turn.release();
            }
        }
    }

    private boolean awaitTurn() {
        try {
            return turn.tryAcquire(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}

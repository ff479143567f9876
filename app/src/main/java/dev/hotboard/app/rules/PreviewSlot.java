package dev.hotboard.app.rules;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Counts one preview at a time, for as long as somebody keeps asking for it. Safe for many threads. */
final class PreviewSlot implements AutoCloseable {
    /** A preview that nobody has asked for in this time gives way to another. */
    private static final Duration GIVES_WAY_AFTER = Duration.ofSeconds(10);

    /** Longer, since a client's repeats may go to each of several instances in turn. */
    private static final Duration ENDS_AFTER = Duration.ofMinutes(1);

    record Run(Preview preview, CompletableFuture<Preview.Result> result, Future<?> task) {}

    private final Function<Preview, Preview.Result> counting;
    private final Clock clock;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> new Thread(work, "rules-preview"));
    private @Nullable Run run;
    private Instant askedAt = Instant.EPOCH;

    /** @param counting ends when its thread is interrupted */
    PreviewSlot(Function<Preview, Preview.Result> counting, Clock clock) {
        this.counting = counting;
        this.clock = clock;
    }

    /** The run for this query, which is started if need be; nothing while another query has the slot. */
    synchronized Optional<Run> join(PreviewQuery query) {
        endIfAbandoned();
        Run current = run;
        if (current != null && !current.preview.query().equals(query)) {
            if (!current.result.isDone() && !isUnaskedFor(GIVES_WAY_AFTER)) {
                return Optional.empty();
            }
            current.task.cancel(true);
            current = null;
        }
        Run joined = current == null ? start(new Preview(query)) : current;
        run = joined;
        askedAt = clock.instant();
        return Optional.of(joined);
    }

    /** The same query is counted anew from now on. */
    synchronized void answered(Run done) {
        if (done.equals(run)) {
            run = null;
        }
    }

    synchronized void endIfAbandoned() {
        if (run != null && isUnaskedFor(ENDS_AFTER)) {
            run.task.cancel(true);
            run = null;
        }
    }

    private boolean isUnaskedFor(Duration time) {
        return clock.instant().isAfter(askedAt.plus(time));
    }

    private Run start(Preview preview) {
        CompletableFuture<Preview.Result> result = new CompletableFuture<>();
        Future<?> task = thread.submit(() -> {
            try {
                result.complete(counting.apply(preview));
            } catch (Throwable failure) {
                result.completeExceptionally(failure);
            }
        });
        return new Run(preview, result, task);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}

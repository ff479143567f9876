package dev.hotboard.ranker;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;

/** Runs a partition's re-ranking and expiry in short bursts between its events: at the start, then every few seconds. */
final class Upkeep {
    static final Duration IDLE_PAUSE = Duration.ofSeconds(5);

    private static final Duration BURST = Duration.ofMillis(50);
    /** Counted from a burst's start, so that events have the thread for at least as long. */
    private static final Duration BUSY_PAUSE = BURST.multipliedBy(2);

    private final ProcessingContext context;
    private final BooleanSupplier step;
    private @Nullable Cancellable next;

    private Upkeep(ProcessingContext context, BooleanSupplier step) {
        this.context = context;
        this.step = step;
    }

    /** @param step does a little work and tells whether there may be more */
    static void schedule(ProcessingContext context, BooleanSupplier step) {
        new Upkeep(context, step).runAfter(Duration.ofMillis(1));
    }

    private void runAfter(Duration pause) {
        if (next != null) {
            next.cancel();
        }
        next = context.schedule(pause, PunctuationType.WALL_CLOCK_TIME, time -> burst());
    }

    private void burst() {
        long start = System.nanoTime();
        boolean more = step.getAsBoolean();
        while (more && System.nanoTime() - start < BURST.toNanos()) {
            more = step.getAsBoolean();
        }
        runAfter(more ? BUSY_PAUSE : IDLE_PAUSE);
    }
}

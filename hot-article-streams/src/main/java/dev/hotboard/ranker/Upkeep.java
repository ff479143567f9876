package dev.hotboard.ranker;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;

/** Runs a partition's {@linkplain Chore chores} in short bursts between its events. */
final class Upkeep {
    /** How late a change of the rules or a new minute may be noticed. */
    static final Duration IDLE_PAUSE = Duration.ofMillis(200);

    private static final Duration BURST = Duration.ofMillis(100);

    /** Counted from a burst's start, so the next follows as soon as the thread has counted the events that came meanwhile. */
    private static final Duration BUSY_PAUSE = Duration.ofMillis(1);

    private final ProcessingContext context;
    private final BooleanSupplier step;
    private @Nullable Cancellable next;

    private Upkeep(ProcessingContext context, BooleanSupplier step) {
        this.context = context;
        this.step = step;
    }

    /** @param step does a little work and tells whether there was any */
    static void schedule(ProcessingContext context, BooleanSupplier step) {
        new Upkeep(context, step).runAfter(BUSY_PAUSE);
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
        if (more) {
            context.commit();
        }
        while (more && System.nanoTime() - start < BURST.toNanos()) {
            more = step.getAsBoolean();
        }
        runAfter(more ? BUSY_PAUSE : IDLE_PAUSE);
    }
}

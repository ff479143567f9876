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
    private static final Duration BUSY_PAUSE = Duration.ofMillis(UpkeepPace.QUIET_MS);

    private final ProcessingContext context;
    private final UpkeepPace pace;
    private final BooleanSupplier step;
    private @Nullable Cancellable next;

    private Upkeep(ProcessingContext context, UpkeepPace pace, BooleanSupplier step) {
        this.context = context;
        this.pace = pace;
        this.step = step;
    }

    /** @param step does a little work and tells whether there was any */
    static Upkeep schedule(ProcessingContext context, UpkeepPace pace, BooleanSupplier step) {
        Upkeep upkeep = new Upkeep(context, pace, step);
        upkeep.runAfter(Duration.ofMillis(1));
        return upkeep;
    }

    void cancel() {
        if (next != null) {
            next.cancel();
        }
    }

    private void runAfter(Duration pause) {
        cancel();
        next = context.schedule(
                pause,
                PunctuationType.WALL_CLOCK_TIME,
                time -> runAfter(!pace.allowsBurst(time) || burst(time) ? BUSY_PAUSE : IDLE_PAUSE));
    }

    /** Tells whether there may be more to do. */
    private boolean burst(long time) {
        long start = System.nanoTime();
        if (!step.getAsBoolean()) {
            return false;
        }
        boolean more = true;
        while (more && System.nanoTime() - start < BURST.toNanos()) {
            more = step.getAsBoolean();
        }
        context.commit();
        pace.noteBurst(time, Duration.ofNanos(System.nanoTime() - start).toMillis());
        return more;
    }
}

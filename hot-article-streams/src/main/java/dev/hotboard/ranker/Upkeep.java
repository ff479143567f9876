package dev.hotboard.ranker;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.apache.kafka.streams.processor.api.ProcessingContext;

/** Runs a partition's {@linkplain Chore chores} in short bursts between its events. */
final class Upkeep {
    /** How late a change of the rules or a new minute may be noticed. */
    static final Duration IDLE_PAUSE = Duration.ofMillis(250);

    private static final Duration BURST = Duration.ofMillis(100);
    private static final Duration BUSY_PAUSE = Duration.ofMillis(UpkeepPace.QUIET_MS);

    private final ProcessingContext context;
    private final UpkeepPace pace;
    private final BooleanSupplier step;
    private final Alarm alarm;

    private Upkeep(ProcessingContext context, UpkeepPace pace, BooleanSupplier step) {
        this.context = context;
        this.pace = pace;
        this.step = step;
        this.alarm = new Alarm(context, this::run);
    }

    /** @param step does a little work and tells whether there was any */
    static Upkeep schedule(ProcessingContext context, UpkeepPace pace, BooleanSupplier step) {
        Upkeep upkeep = new Upkeep(context, pace, step);
        upkeep.alarm.setFor(context.currentSystemTimeMs() + 1);
        return upkeep;
    }

    void cancel() {
        alarm.cancel();
    }

    /** Idle partitions look at the same moments, so that their thread wakes once for all. */
    private void run(long time) {
        boolean isBusy = !pace.allowsBurst(time) || burst(time);
        long now = context.currentSystemTimeMs();
        alarm.setFor(isBusy ? now + BUSY_PAUSE.toMillis() : now - now % IDLE_PAUSE.toMillis() + IDLE_PAUSE.toMillis());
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

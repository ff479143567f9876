package dev.hotboard.bench.rig;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;

/** Polls for the end of a run. */
public final class Wait {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final long PAUSE_MS = 10;

    private Wait() {}

    public static void until(String what, Callable<Boolean> condition) throws Exception {
        long start = System.nanoTime();
        while (!condition.call()) {
            if (secondsSince(start) > (double) PATIENCE.toSeconds()) {
                throw new TimeoutException("Waited " + PATIENCE.toMinutes() + " minutes for " + what);
            }
            Thread.sleep(PAUSE_MS);
        }
    }

    public static double secondsSince(long nanoTime) {
        return (double) (System.nanoTime() - nanoTime) / 1e9;
    }
}

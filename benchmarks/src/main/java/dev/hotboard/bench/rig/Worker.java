package dev.hotboard.bench.rig;

import dev.hotboard.bench.worker.Orders;
import java.time.Duration;
import java.util.concurrent.Callable;

/** A JVM that starts its contender afresh for each run, so that only one side of a ratio is ever running. */
public final class Worker {
    private final Child process;
    private final Quiet quiet;
    private boolean warm;

    Worker(Child process, Quiet quiet) {
        this.quiet = quiet;
        this.process = process;
    }

    public Child process() {
        return process;
    }

    /** Takes the measurement once the contender is ready, and then stops the contender. */
    public <T> T running(Site site, Callable<T> measurement) throws Exception {
        process.tell(Orders.start(site.variables()));
        process.awaitLine(Orders.DONE);
        try {
            return measurement.call();
        } finally {
            if (process.isAlive()) {
                process.tell(Orders.STOP);
                process.awaitLine(Orders.DONE);
                awaitQuiet();
            }
        }
    }

    public void awaitQuiet() throws InterruptedException {
        quiet.await();
    }

    /** Repeats the run for at least that long, unless this JVM has been warmed before. */
    public void warm(Duration length, Callable<?> run) throws Exception {
        long end = System.nanoTime() + length.toNanos();
        while (!warm) {
            run.call();
            warm = System.nanoTime() - end >= 0;
        }
    }
}

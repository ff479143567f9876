package dev.hotboard.plumbing.health;

import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs a tick at once and then after each pause, on a thread of its own. A tick that throws is counted in
 * {@code hotboard.job.failures}, and the next one runs. Health shows the job as {@code job.NAME} with its last success.
 */
public final class PeriodicJob implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PeriodicJob.class);
    private static final Duration GRACE = Duration.ofSeconds(3);

    /** One run of the job. */
    @FunctionalInterface
    public interface Tick {
        void run() throws Exception;
    }

    private final String name;
    private final Monitor monitor;
    private final Counter failures;
    private final Thread thread;
    private final Semaphore wakeUps = new Semaphore(0);
    private volatile boolean closed;
    private volatile @Nullable Instant lastSuccess;
    private volatile @Nullable String failure;

    private PeriodicJob(String name, Duration pause, Monitor monitor, Tick tick) {
        this.name = name;
        this.monitor = monitor;
        this.failures = monitor.meters().counter("hotboard.job.failures", "job_name", name);
        this.thread = new Thread(() -> repeat(tick, pause), name);
    }

    public static PeriodicJob start(String name, Duration pause, Monitor monitor, Tick tick) {
        PeriodicJob job = new PeriodicJob(name, pause, monitor, tick);
        monitor.health().register("job." + name, job::state);
        job.thread.setDaemon(true);
        job.thread.start();
        return job;
    }

    /** Ends the current pause, or skips the next if a tick is running. */
    public void runSoon() {
        wakeUps.release();
    }

    private void repeat(Tick tick, Duration pause) {
        try {
            while (!closed) {
                attempt(tick);
                if (wakeUps.tryAcquire(pause.toNanos(), TimeUnit.NANOSECONDS)) {
                    wakeUps.drainPermits();
                }
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private void attempt(Tick tick) {
        try {
            tick.run();
            lastSuccess = monitor.clock().instant();
            if (failure != null) {
                LOG.info("{} works again", name);
                failure = null;
            }
        } catch (Throwable thrown) {
            if (closed) {
                return;
            }
            failures.increment();
            if (failure == null) {
                LOG.warn("{} failed and is tried again until it works: {}", name, Causes.summary(thrown));
                LOG.debug("{} failed", name, thrown);
            }
            failure = Causes.summary(thrown);
        }
    }

    private PartState state() {
        String success = lastSuccess == null ? "no success yet" : "last success " + lastSuccess;
        String cause = failure;
        return cause == null ? PartState.up(success) : PartState.degraded(success + "; failing: " + cause);
    }

    /** Lets a running tick finish for a few seconds, then interrupts it. */
    @Override
    public void close() {
        closed = true;
        runSoon();
        try {
            thread.join(GRACE.toMillis());
            thread.interrupt();
            thread.join(GRACE.toMillis());
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}

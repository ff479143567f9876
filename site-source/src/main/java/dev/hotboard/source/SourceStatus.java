package dev.hotboard.source;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PartState;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the source tells health, the metrics and the log. */
final class SourceStatus {
    private static final Logger LOG = LoggerFactory.getLogger(Source.class);
    private static final Duration LOG_PAUSE = Duration.ofSeconds(5);

    private enum Phase {
        WORKING,
        FAILING,
        STEADY
    }

    private record Activity(Phase phase, String detail) {}

    private final Counter rowsRead;
    private final Counter rowsChanged;
    private final Counter reads;
    private final Counter failures;
    private final AtomicLong parked = new AtomicLong();
    private final AtomicLong retained = new AtomicLong();
    private volatile Activity activity = new Activity(Phase.WORKING, "finding out which instance reads");
    private volatile String parkedRows = "";
    private volatile boolean hasRead;
    private volatile boolean ready;
    private long lastLogged = System.nanoTime();

    SourceStatus(Monitor monitor) {
        MeterRegistry meters = monitor.meters();
        rowsRead = meters.counter("hotboard.source.rows", "from", "table");
        rowsChanged = meters.counter("hotboard.source.rows", "from", "log");
        reads = meters.counter("hotboard.source.reads");
        failures = meters.counter("hotboard.source.failures");
        meters.gauge("hotboard.source.parked", parked);
        meters.gauge("hotboard.source.retained.bytes", retained);
        monitor.health().register("source", this::state);
    }

    Counter rowsRead() {
        return rowsRead;
    }

    Counter rowsChanged() {
        return rowsChanged;
    }

    Counter reads() {
        return reads;
    }

    /** A step on the way to following the log. It hides no failure, which shows until a read or the log moves again. */
    void preparing(String step) {
        if (activity.phase() != Phase.FAILING) {
            activity = new Activity(Phase.WORKING, step);
        }
    }

    void working(String progress) {
        activity = new Activity(Phase.WORKING, Text.printable(progress));
        if (System.nanoTime() - lastLogged > LOG_PAUSE.toNanos()) {
            lastLogged = System.nanoTime();
            LOG.info("The source is {}", activity.detail());
        }
    }

    void following() {
        if (activity.phase() == Phase.FAILING) {
            LOG.info("The source works again");
        }
        activity = new Activity(Phase.STEADY, "following the site's changes");
    }

    void standingBy() {
        activity = new Activity(Phase.STEADY, "another instance reads");
        parked(0, "");
    }

    void failing(String cause) {
        failures.increment();
        Activity failure = new Activity(Phase.FAILING, "the lists stand still: " + cause);
        if (!failure.equals(activity)) {
            LOG.warn("The source keeps trying, and {}", failure.detail());
        }
        activity = failure;
    }

    void parked(long count, String examples) {
        parked.set(count);
        parkedRows = count == 0
                ? ""
                : Text.printable("; " + count + (count == 1 ? " row is" : " rows are") + " parked: " + examples);
    }

    void retained(long bytes) {
        retained.set(bytes);
    }

    void hasRead() {
        hasRead = true;
    }

    boolean awaitsRead() {
        return !hasRead;
    }

    boolean awaitsLists() {
        return hasRead && !ready;
    }

    void listsAreFilled() {
        ready = true;
    }

    private PartState state() {
        Activity now = activity;
        String detail = now.detail() + parkedRows;
        if (ready) {
            return now.phase() == Phase.STEADY && parkedRows.isEmpty()
                    ? PartState.up(detail)
                    : PartState.degraded(detail);
        }
        return switch (now.phase()) {
            case FAILING -> PartState.down(detail);
            case WORKING -> PartState.starting(detail);
            case STEADY ->
                PartState.starting(
                        hasRead ? "the tables are read, and the ranker is counting them" + parkedRows : detail);
        };
    }
}

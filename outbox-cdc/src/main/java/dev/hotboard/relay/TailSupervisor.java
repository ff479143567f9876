package dev.hotboard.relay;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PartState;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** The fast path's supervisor: reads the database's log while this instance has the lease, and starts over after any fault. */
final class TailSupervisor implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(TailSupervisor.class);
    private static final int MAX_RETRY_BEATS = 8;

    private final RelayServers servers;
    private final TailSender feed;
    private final RelayConfig config;
    private final Lease lease;
    private final Prerequisites prerequisites;
    private final Counter failures;
    private final String log;
    private final PartState streaming;
    private final PartState standingBy;
    private volatile PartState state;
    private @Nullable TailReader reader;
    private Optional<String> rivalClaim = Optional.empty();
    private Deadline nextStep = Deadline.in(Duration.ZERO);
    private Deadline nextCheck = Deadline.in(Duration.ZERO);
    private int retryBeats = 1;

    TailSupervisor(RelayServers servers, String instance, TailSender feed, RelayConfig config, Monitor monitor) {
        this.log = servers.binlog().isPostgres() ? "WAL" : "binlog";
        this.streaming = PartState.up("streaming the " + log);
        this.standingBy = PartState.up("standing by: another instance streams the " + log);
        this.state = PartState.starting("connecting to the " + log);
        this.servers = servers;
        this.feed = feed;
        this.config = config;
        this.lease = new Lease(servers.database().login(), instance, config.leaseTerm());
        this.prerequisites = new Prerequisites(servers.database());
        this.failures = monitor.meters().counter("hotboard.relay.tail.failures");
        Gauge.builder("hotboard.relay.tail.streaming", () -> state.equals(streaming) ? 1 : 0)
                .register(monitor.meters());
        monitor.health().register("relay", () -> state);
    }

    /** Called several times a beat, so that a new reader's first heartbeat comes soon. */
    synchronized void supervise() {
        if (!nextStep.hasPassed()) {
            return;
        }
        try {
            if (reader == null) {
                compete();
            } else {
                watch(reader);
            }
        } catch (RuntimeException failure) {
            fail(Causes.summary(failure));
        }
    }

    private void compete() {
        Optional<String> earlier = rivalClaim;
        rivalClaim = lease.rivalClaim();
        if (rivalClaim.isEmpty()) {
            checkServer();
            lease.reconnect();
            if (lease.hold()) {
                reader = TailReader.start(servers.binlog(), feed, config.stallLimit());
            }
            return;
        }
        // Only a renewal shows that the holder lives: the claim may be this relay's own, from before a crash.
        if (earlier.isPresent() && !earlier.equals(rivalClaim)) {
            checkServer();
            become(standingBy);
        }
        nextStep = Deadline.in(config.beat().dividedBy(2));
    }

    private void watch(TailReader running) {
        running.requireAlive();
        if (!lease.hold()) {
            stopReading();
            become(standingBy);
        } else if (running.isStreaming()) {
            checkServer();
            become(streaming);
            retryBeats = 1;
            nextStep = Deadline.in(config.beat());
        }
    }

    /** Repeated, because a setting changed later affects only the writers' new sessions and not the heartbeat. */
    private void checkServer() {
        if (nextCheck.hasPassed()) {
            prerequisites.checkLog();
            nextCheck = Deadline.in(config.checkPause());
        }
    }

    private void fail(String cause) {
        failures.increment();
        become(PartState.degraded("the " + log + " tail is down, so the poller delivers: " + cause));
        if (reader != null) {
            stopReading();
            release();
        }
        nextCheck = Deadline.in(Duration.ZERO);
        nextStep = Deadline.in(config.beat().multipliedBy(retryBeats));
        retryBeats = Math.min(retryBeats * 2, MAX_RETRY_BEATS);
    }

    private void become(PartState next) {
        if (next.status() == PartState.Status.DEGRADED && !withoutNumbers(next).equals(withoutNumbers(state))) {
            LOG.warn("Events are late but safe, and the tail restarts by itself; {}", next.detail());
        } else if (next.status() == PartState.Status.UP && !next.equals(state)) {
            LOG.atLevel(state.status() == PartState.Status.STARTING ? Level.DEBUG : Level.INFO)
                    .log("The relay is {}", next.detail());
        }
        state = next;
    }

    /** The same fault with another duration or port is no news. */
    private static String withoutNumbers(PartState state) {
        return state.detail().replaceAll("[0-9]", "");
    }

    private void stopReading() {
        if (reader != null) {
            reader.abandon();
            reader = null;
        }
    }

    private void release() {
        try {
            lease.release();
        } catch (RuntimeException unreachable) {
            LOG.debug("The lease stays until it expires", unreachable);
        }
    }

    @Override
    public synchronized void close() {
        if (reader != null) {
            reader.close();
            reader = null;
            release();
        }
        lease.close();
    }
}

package dev.hotboard.query.cache;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;

/** The Redis that holds the copies. After one failure requests go around it, until a probe finds it answering. */
public final class CopyStore implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CopyStore.class);
    private static final Duration PROBE_PAUSE = Duration.ofSeconds(1);

    private final UnifiedJedis redis;
    private final Lifetimes lifetimes;
    private final MeterRegistry meters;
    private final PeriodicJob probe;
    private volatile boolean bypassed;

    public CopyStore(UnifiedJedis redis, Lifetimes lifetimes, Monitor monitor) {
        this.redis = redis;
        this.lifetimes = lifetimes;
        this.meters = monitor.meters();
        this.probe = PeriodicJob.start("read-model-probe", PROBE_PAUSE, monitor, () -> {
            if (bypassed) {
                redis.ping();
                bypassed = false;
            }
        });
    }

    /**
     * Opens the copies of one kind of value.
     *
     * @param source reads the values of some ids; an id that it leaves out has no value, which is never remembered
     */
    public <V> Copies<V> copies(String kind, Class<V> type, Function<Collection<String>, Map<String, V>> source) {
        return new Copies<>(
                this, new LeasedCache<>(redis, kind, type, lifetimes), source, ReadCounters.of(meters, kind));
    }

    Duration patience() {
        return lifetimes.patience();
    }

    boolean isBypassed() {
        return bypassed;
    }

    void failed(JedisException failure) {
        if (!bypassed) {
            bypassed = true;
            LOG.warn("Articles are read from MySQL until Redis works again: {}", Causes.summary(failure));
        }
    }

    @Override
    public void close() {
        probe.close();
    }
}

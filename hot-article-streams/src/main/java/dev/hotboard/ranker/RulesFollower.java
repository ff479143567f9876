package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.projection.CopyProgress;
import dev.hotboard.rules.Generation;
import dev.hotboard.ruleslog.RulesLog;
import dev.hotboard.ruleslog.RulesState;
import io.micrometer.core.instrument.Gauge;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.UnifiedJedis;

/**
 * Reads the log of the rules for one process's partitions. When Redis shows that every partition has counted the latest
 * version, it records that in the log, and from there on that version is served. Any ranker may be the one to do so.
 */
final class RulesFollower implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RulesFollower.class);
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration POLL_WHILE_COUNTING = Duration.ofMillis(50);

    private final RulesLog log;
    private final UnifiedJedis redis;
    private final PeriodicJob job;
    private volatile List<CopyProgress> progress = List.of();

    RulesFollower(RulesLog log, UnifiedJedis redis, Monitor monitor) {
        this.log = log;
        this.redis = redis;
        Gauge.builder("hotboard.rules.version", () -> log.known().version()).register(monitor.meters());
        Gauge.builder("hotboard.rules.served.version", () -> log.known().servedVersion())
                .register(monitor.meters());
        this.job = PeriodicJob.start("rules-watch", Duration.ZERO, monitor, this::follow);
    }

    /**
     * Whether these partitions have done their part for lists to be served. While a site is upgraded, the others may still
     * be with rankers of the first release, which are replaced only once this one is ready.
     */
    boolean isReady(Set<Integer> partitions) {
        long version = log.known().version();
        int all = requireNonNull(log.known().installation()).partitions();
        List<CopyProgress> seen = progress;
        return !seen.isEmpty()
                && seen.stream()
                        .allMatch(copy -> copy.served() != Generation.RELEASED
                                || (partitions.size() < all
                                        && partitions.stream().allMatch(own -> copy.hasCounted(own, version))));
    }

    private void follow() {
        RulesState state = log.follow(isSettled(log.known()) ? POLL : POLL_WHILE_COUNTING);
        if (!isSettled(state)) {
            String installation = requireNonNull(state.installation()).id();
            List<CopyProgress> both = CopyProgress.readBoth(redis);
            if (!both.stream().allMatch(copy -> copy.installation().equals(installation))) {
                return;
            }
            progress = both;
            long version = state.version();
            if (state.servedVersion() != version
                    && progress.stream().allMatch(copy -> copy.holds(version))
                    && log.markCounted(version).servedVersion() == version) {
                LOG.info("Serving version {} of the rules", version);
            }
        }
    }

    private boolean isSettled(RulesState state) {
        return !progress.isEmpty() && progress.stream().allMatch(copy -> copy.served() == state.version());
    }

    @Override
    public void close() {
        try (log) {
            job.close();
        }
    }
}

package dev.hotboard.projection;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** Copies committed lists and tallies from Kafka to Redis, and early lists from the ranker, each on a thread of its own. */
public final class Sink implements AutoCloseable {
    /** Lets tallies gather, since nobody waits for them as for a list. */
    private static final Duration TALLY_PAUSE = Duration.ofMillis(100);

    /** The ranker in the same process. */
    public interface Source {
        /** The partitions that it ranks, and that this sink therefore copies. */
        Set<Integer> partitions();

        /** @deprecated The sink copies at one pace, and does not ask. */
        @Deprecated
        boolean hasBacklog();

        /** Where it offers lists before their commit. This is asked once. */
        default EarlyLists earlyLists() {
            return new EarlyLists();
        }
    }

    private final Source source;
    private final TopicCopier lists;
    private final TopicCopier tallies;
    private final PeriodicJob listJob;
    private final PeriodicJob tallyJob;
    private final PeriodicJob earlyJob;

    private Sink(SinkConfig config, Source source, UnifiedJedis redis, Monitor monitor) {
        this.source = source;
        ListProjection projection = new ListProjection(config, monitor);
        EarlyLists early = source.earlyLists();
        this.earlyJob = PeriodicJob.start(
                "early-lists", Duration.ZERO, monitor, () -> early.publish(config, projection, redis));
        this.lists = new TopicCopier(config, projection, redis);
        this.tallies = new TopicCopier(config, new TallyProjection(config.talliesTopic(), config.partitions()), redis);
        this.listJob = PeriodicJob.start("list-sink", Duration.ZERO, monitor, () -> lists.copy(source.partitions()));
        this.tallyJob = PeriodicJob.start("tally-sink", Duration.ZERO, monitor, this::copyTallies);
    }

    public static Sink start(SinkConfig config, Source source, UnifiedJedis redis, Monitor monitor) {
        return new Sink(config, source, redis, monitor);
    }

    /** Whether Redis has been filled with all of this process's partitions. */
    public boolean hasFilled() {
        Set<Integer> partitions = source.partitions();
        return lists.hasFilled(partitions) && tallies.hasFilled(partitions);
    }

    /** Why the sink will not write to this Redis, if it will not. */
    public @Nullable String conflict() {
        return lists.conflict();
    }

    private void copyTallies() throws InterruptedException {
        int copied = tallies.copy(source.partitions());
        if (copied > 0 && copied < TopicCopier.BATCH_RECORDS / 10) {
            Thread.sleep(TALLY_PAUSE.toMillis());
        }
    }

    @Override
    public void close() {
        try (lists;
                tallies;
                listJob;
                earlyJob) {
            tallyJob.close();
        }
    }
}

package dev.hotboard.ranker;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.projection.Sink;
import dev.hotboard.projection.SinkConfig;
import io.micrometer.core.instrument.Gauge;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.UnifiedJedis;

/**
 * Counts the events of the partitions that Kafka gives this process, and copies their lists and tallies to Redis. Any
 * number may run at once. Health shows it as {@code ranker}.
 */
public final class Ranker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Ranker.class);

    private final OwnedPartitions owned = new OwnedPartitions();
    private final StateSlot slot;
    private final RocksMemory memory;
    private final StreamsRunner streams;
    private final Sink sink;
    private volatile boolean hasRun;

    private Ranker(RankerConfig config, Installation installation, UnifiedJedis redis, Monitor monitor) {
        int partitions = installation.partitions();
        RankerTopology topology =
                new RankerTopology(config.kafka().topics(), partitions, config.rules(), monitor, owned);
        this.slot = StateSlot.claim(config.stateRoot());
        this.memory = new RocksMemory(partitions);
        try {
            StreamsConfig settings = StreamsSettings.of(config, topology, slot, installation.id());
            Map<String, String> changelog = config.kafka().topicConfig(RankerTopology.CHANGELOG);
            short copies =
                    settings.getInt(StreamsConfig.REPLICATION_FACTOR_CONFIG).shortValue();
            NewTopic[] changelogs = RankerTopology.LOGGED_STORES.stream()
                    .map(store -> new NewTopic(topology.changelogOf(store), partitions, copies).configs(changelog))
                    .toArray(NewTopic[]::new);
            this.streams = new StreamsRunner(
                    () -> config.kafka().ensure(changelogs),
                    () -> new KafkaStreams(topology.build(memory, changelog), settings),
                    monitor);
        } catch (RuntimeException failure) {
            memory.close();
            slot.close();
            throw failure instanceof StartupException explained
                    ? explained
                    : new StartupException("Cannot start the ranker: " + Causes.summary(failure), failure);
        }
        SinkConfig copied = new SinkConfig(
                config.kafka(),
                installation.id(),
                partitions,
                topology.listsTopic(),
                topology.talliesTopic(),
                config.rules());
        this.sink = Sink.start(copied, owned, redis, monitor);
    }

    /**
     * Returns before the ranker has partitions. The topics for events and dead letters must exist.
     *
     * @throws StartupException if Kafka is silent or refuses a topic, or the stored state cannot follow the settings
     */
    public static Ranker start(RankerConfig config, UnifiedJedis redis, Monitor monitor) {
        Installation installation = new InstallationLog(config.kafka())
                .join(config.rules(), monitor.clock().instant());
        String events = config.kafka().topics().events();
        if (installation.partitions() != config.kafka().partitions()) {
            LOG.info(
                    "{} keeps its {} partitions; HOTBOARD_PARTITIONS applies to new topics only",
                    events,
                    installation.partitions());
        }
        Ranker ranker = new Ranker(config, installation, redis, monitor);
        monitor.health().register("ranker", ranker::state);
        Gauge.builder("hotboard.ranker.lag", () -> ranker.streams.lagOn(events)).register(monitor.meters());
        return ranker;
    }

    private PartState state() {
        String conflict = sink.conflict();
        if (conflict != null) {
            return PartState.down(conflict);
        }
        String refusal = streams.refusal();
        if (refusal != null) {
            return PartState.down(refusal);
        }
        boolean running = streams.state() == KafkaStreams.State.RUNNING;
        if (running && sink.hasFilled()) {
            hasRun = true;
            return PartState.up("ranks " + owned.partitions().size() + " partitions");
        }
        String failure = streams.failure();
        String detail = running
                ? "filling Redis"
                : failure == null ? "taking on partitions and restoring their state" : "restarting after: " + failure;
        return hasRun ? PartState.degraded(detail) : PartState.starting(detail);
    }

    @Override
    public void close() {
        try (sink) {
            streams.close();
        }
        // A thread that is stuck on Kafka still has its stores open; the process's end releases them.
        if (streams.hasStopped()) {
            memory.close();
            slot.close();
        }
    }
}

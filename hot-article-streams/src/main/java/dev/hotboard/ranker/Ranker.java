package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.kafka.StateSlot;
import dev.hotboard.projection.Sink;
import dev.hotboard.projection.SinkConfig;
import dev.hotboard.ruleslog.Installation;
import dev.hotboard.ruleslog.RulesLog;
import io.micrometer.core.instrument.Gauge;
import java.time.Duration;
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

    static final Duration KAFKA_PATIENCE = Duration.ofSeconds(30);

    private final OwnedPartitions owned = new OwnedPartitions();
    private final StateSlot slot;
    private final RocksMemory memory;
    private final StreamsRunner streams;
    private final Sink sink;
    private final RulesFollower rules;
    private volatile boolean hasRun;

    private Ranker(RankerConfig config, RulesLog log, UnifiedJedis redis, Monitor monitor) {
        RankerTopology topology = new RankerTopology(config.kafka().topics(), log::known, monitor, owned);
        Installation installation = topology.installation();
        int partitions = installation.partitions();
        this.slot = StateSlot.claim(config.stateRoot());
        this.memory = new RocksMemory(partitions);
        try {
            StreamsConfig settings = StreamsSettings.of(config, topology, slot, installation.id());
            Map<String, String> changelog = config.kafka().topicConfig(KafkaCluster.CHANGELOG);
            short copies =
                    settings.getInt(StreamsConfig.REPLICATION_FACTOR_CONFIG).shortValue();
            NewTopic[] changelogs = topology.loggedStores().stream()
                    .map(store -> new NewTopic(topology.changelogOf(store), partitions, copies).configs(changelog))
                    .toArray(NewTopic[]::new);
            this.streams = new StreamsRunner(
                    () -> config.kafka().ensure(changelogs),
                    () -> new KafkaStreams(topology.build(memory, changelog), settings, new StreamsClients()),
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
        this.rules = new RulesFollower(log, redis, monitor);
    }

    /**
     * Returns before the ranker has partitions. The topics for events and dead letters must exist.
     *
     * @throws StartupException if Kafka is silent or refuses a topic, or the events topic has other partitions than the stored state
     */
    public static Ranker start(RankerConfig config, UnifiedJedis redis, Monitor monitor) {
        RulesLog log = new RulesLog(config.kafka(), KAFKA_PATIENCE);
        Ranker ranker;
        try {
            join(log, config);
            ranker = new Ranker(config, log, redis, monitor);
        } catch (RuntimeException failure) {
            log.close();
            throw failure;
        }
        String events = config.kafka().topics().events();
        monitor.health().register("ranker", ranker::state);
        Gauge.builder("hotboard.ranker.lag", () -> ranker.streams.lagOn(events)).register(monitor.meters());
        return ranker;
    }

    private static void join(RulesLog log, RankerConfig config) {
        int partitions;
        try {
            partitions = requireNonNull(
                            log.join(config.rules(), config.historyDays()).installation())
                    .partitions();
        } catch (StartupException refused) {
            throw refused;
        } catch (RuntimeException failure) {
            throw new StartupException("Cannot use the topic " + log.topic() + ": " + Causes.summary(failure), failure);
        }
        if (partitions != config.kafka().partitions()) {
            LOG.info(
                    "{} keeps its {} partitions; HOTBOARD_PARTITIONS applies to new topics only",
                    config.kafka().topics().events(),
                    partitions);
        }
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
        if (running && sink.hasFilled() && (hasRun || rules.isReady(owned.partitions()))) {
            hasRun = true;
            return PartState.up("ranks " + owned.partitions().size() + " partitions");
        }
        String failure = streams.failure();
        String detail = running
                ? sink.hasFilled() ? "counting the history" : "filling Redis"
                : failure == null ? "taking on partitions and restoring their state" : "restarting after: " + failure;
        return hasRun ? PartState.degraded(detail) : PartState.starting(detail);
    }

    @Override
    public void close() {
        try (sink;
                rules) {
            streams.close();
        }
        // A thread that is stuck on Kafka still has its stores open; the process's end releases them.
        if (streams.hasStopped()) {
            memory.close();
            slot.close();
        }
    }
}

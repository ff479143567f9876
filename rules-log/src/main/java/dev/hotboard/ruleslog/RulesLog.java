package dev.hotboard.ruleslog;

import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.SiteRules;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/**
 * Reads and appends to the topic of the rules, which has one partition and keeps every record. Safe for many threads,
 * which take turns. Each call throws a {@link KafkaException} if Kafka does not answer in time.
 */
public final class RulesLog implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(50);

    private final KafkaCluster kafka;
    private final Duration patience;
    private final TopicPartition log;
    private final org.apache.kafka.clients.consumer.Consumer<byte[], byte[]> consumer;
    private volatile RulesState state = RulesState.EMPTY;

    /** @param patience for each request to Kafka */
    public RulesLog(KafkaCluster kafka, Duration patience) {
        this.kafka = kafka;
        this.patience = patience;
        this.log = new TopicPartition(kafka.topics().named("ranker-settings"), 0);
        Map<String, Object> config = kafka.clientConfig(Map.of(
                ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 500, ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false));
        this.consumer = new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    public String topic() {
        return log.topic();
    }

    /** The state as of the last read. It asks Kafka nothing. */
    public RulesState known() {
        return state;
    }

    /** The state after every record that was appended before this call. */
    public synchronized RulesState read() {
        if (consumer.assignment().isEmpty()
                && consumer.partitionsFor(log.topic(), patience).isEmpty()) {
            return state;
        }
        return readToEnd();
    }

    /** Waits for further records for up to that long. The log must have been read or written before. */
    public synchronized RulesState follow(Duration wait) {
        for (ConsumerRecord<byte[], byte[]> record : consumer.poll(wait)) {
            try {
                state = state.after(RulesRecord.read(record.value()));
            } catch (IllegalStateException unknownFormat) {
                consumer.seek(log, record.offset());
                throw unknownFormat;
            }
        }
        return state;
    }

    /**
     * Puts these rules in force, unless they are already, and returns the state that has them or later ones.
     *
     * @param rules which must have passed {@link SiteRules#parse}, since every ranker will read them
     * @throws StartupException if Kafka refuses the topic
     */
    public synchronized RulesState apply(byte[] rules) {
        if (read().position() == 0) {
            create();
        }
        RulesRecord.Applied record = new RulesRecord.Applied(new String(rules, StandardCharsets.ISO_8859_1));
        return state.after(record).version() == state.version() ? state : append(record.toBytes());
    }

    /**
     * Records the settings of a ranker that starts, if they differ from those in force.
     *
     * @param historyDays 0 for no limit
     * @throws StartupException if the events topic is missing, or has other partitions than the stored state
     */
    public synchronized RulesState join(RankingRules settings, int historyDays) {
        create();
        // First, because it waits until the broker knows the topics that were just created.
        Installation stored = readToEnd().installation();
        int partitions =
                consumer.partitionsFor(kafka.topics().events(), patience).size();
        if (partitions == 0) {
            throw new StartupException("The topic " + kafka.topics().events() + " does not exist.");
        }
        if (stored != null && stored.partitions() != partitions) {
            throw new StartupException("The events topic has " + partitions + " partitions, but the stored rankings"
                    + " are spread over " + stored.partitions() + " (HOTBOARD_PARTITIONS). Kafka cannot take partitions"
                    + " away, so start anew with another HOTBOARD_TOPIC_PREFIX and an empty Redis database, and bring"
                    + " the history in with `hotboard export` and `hotboard import`.");
        }
        if (state.settings().equals(Optional.of(settings)) && state.historyDays() == historyDays) {
            return state;
        }
        Installation offered = new Installation(UUID.randomUUID().toString(), partitions, null);
        return append(new RulesRecord.Joined(offered, settings, historyDays).toBytes());
    }

    /** Records that every partition has counted this version. */
    public synchronized RulesState markCounted(long version) {
        return append(new RulesRecord.Counted(version).toBytes());
    }

    private void create() {
        kafka.ensure(new NewTopic(log.topic(), 1, (short) kafka.replicationFactor())
                .configs(kafka.topicConfig(Map.of(
                        TopicConfig.CLEANUP_POLICY_CONFIG,
                        TopicConfig.CLEANUP_POLICY_DELETE,
                        TopicConfig.RETENTION_MS_CONFIG,
                        "-1"))));
    }

    private RulesState readToEnd() {
        if (consumer.assignment().isEmpty()) {
            consumer.assign(List.of(log));
            consumer.seekToBeginning(List.of(log));
        }
        long end = consumer.endOffsets(List.of(log), patience).getOrDefault(log, 0L);
        long start = System.nanoTime();
        while (consumer.position(log, patience) < end) {
            if (System.nanoTime() - start > patience.toNanos()) {
                throw new org.apache.kafka.common.errors.TimeoutException("Kafka does not answer");
            }
            follow(POLL);
        }
        return state;
    }

    private RulesState append(byte[] value) {
        Map<String, Object> config =
                kafka.clientConfig(Map.of(ProducerConfig.MAX_BLOCK_MS_CONFIG, patience.toMillis()));
        Producer<byte[], byte[]> producer =
                new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
        try {
            producer.send(new ProducerRecord<>(log.topic(), value)).get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException failure) {
            throw new KafkaException(failure);
        } catch (java.util.concurrent.TimeoutException silent) {
            throw new org.apache.kafka.common.errors.TimeoutException("Kafka does not answer", silent);
        } catch (InterruptedException interrupted) {
            throw new InterruptException(interrupted);
        } finally {
            producer.close(Duration.ZERO);
        }
        return readToEnd();
    }

    @Override
    public synchronized void close() {
        consumer.close(org.apache.kafka.clients.consumer.CloseOptions.timeout(Duration.ZERO));
    }
}

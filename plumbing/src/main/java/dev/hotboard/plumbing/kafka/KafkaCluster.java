package dev.hotboard.plumbing.kafka;

import dev.hotboard.events.Topics;
import dev.hotboard.plumbing.health.StartupException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.utils.Utils;

/**
 * How to reach Kafka, and the shape of the topics there.
 *
 * @param clientSettings {@code bootstrap.servers}, and whatever the operator passes through. Those that start with
 *     {@code topic.} are for new topics, and the rest for every client.
 */
public record KafkaCluster(Map<String, String> clientSettings, Topics topics, int partitions, int replicationFactor) {
    static final String TOPIC_PREFIX = "topic.";
    /** The value that leaves a topic setting to the broker. */
    static final String LEFT_OUT = "default";

    /** The settings of a topic that keeps the latest value of each key, from which a store is restored. */
    public static final Map<String, String> CHANGELOG = Map.of(
            TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT,
            TopicConfig.MESSAGE_TIMESTAMP_TYPE_CONFIG, "CreateTime",
            // A list of a thousand entries with the longest ids is more than Kafka's default allows.
            TopicConfig.MAX_MESSAGE_BYTES_CONFIG, Integer.toString(DeadLetter.MAX_BYTES),
            // Only closed segments are compacted, and a restore reads whatever is not.
            TopicConfig.SEGMENT_BYTES_CONFIG, Integer.toString(16 << 20),
            TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG,
                    Long.toString(Duration.ofDays(1).toMillis()),
            // A Redis snapshot or a state directory of up to this age still learns of every removal.
            TopicConfig.DELETE_RETENTION_MS_CONFIG,
                    Long.toString(Duration.ofDays(7).toMillis()));

    /** Where Kafka's Java producer puts a key. */
    public static int partitionOf(byte[] key, int partitions) {
        return Utils.toPositive(Utils.murmur2(key)) % partitions;
    }

    /** A client's configuration: its own choices, then the operator's over them, as far as exactness allows. */
    public Map<String, Object> clientConfig(Map<String, ?> own) {
        Map<String, Object> config = new HashMap<>(own);
        allowedSettings().forEach((name, value) -> {
            if (!name.startsWith(TOPIC_PREFIX)) {
                config.put(name, value);
            }
        });
        return config;
    }

    /** A new topic's configuration: its own choices, changed or left out by the operator as far as exactness allows. */
    public Map<String, String> topicConfig(Map<String, String> own) {
        Map<String, String> config = new HashMap<>(own);
        allowedSettings().forEach((name, value) -> {
            if (name.startsWith(TOPIC_PREFIX)) {
                config.put(name.substring(TOPIC_PREFIX.length()), value.strip());
            }
        });
        config.values().removeIf(LEFT_OUT::equalsIgnoreCase);
        // The events keep the broker's limit: the largest of them must fit into a dead letter, with headers.
        if (!own.containsKey(TopicConfig.MAX_MESSAGE_BYTES_CONFIG)) {
            config.remove(TopicConfig.MAX_MESSAGE_BYTES_CONFIG);
        }
        return config;
    }

    /** One line for each of the operator's settings that is ignored, with its variable and the reason. */
    public List<String> warnings() {
        List<String> lines = new ArrayList<>();
        new TreeMap<>(clientSettings)
                .forEach((name, value) -> PinnedSettings.objectionTo(name, value)
                        .ifPresent(reason -> lines.add(variableOf(name) + " is ignored: " + reason + ".")));
        return lines;
    }

    static String variableOf(String name) {
        return "HOTBOARD_KAFKA_" + name.toUpperCase(Locale.ROOT).replace('.', '_');
    }

    private Map<String, String> allowedSettings() {
        Map<String, String> allowed = new HashMap<>(clientSettings);
        allowed.entrySet()
                .removeIf(setting -> PinnedSettings.objectionTo(setting.getKey(), setting.getValue())
                        .isPresent());
        return allowed;
    }

    /** A consumer that sees no aborted record, creates no topic, and goes on at the earliest record if its offset is gone. */
    public KafkaConsumer<byte[], byte[]> committedConsumer(Map<String, ?> own) {
        Map<String, Object> config = clientConfig(own);
        config.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        config.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        config.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        return new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    public Admin admin() {
        return Admin.create(clientConfig(Map.of(
                AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, 10_000,
                AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, 20_000)));
    }

    /** Creates the topics for events and dead letters if they are missing. */
    public void ensureEventTopics(Duration retention) {
        // The broker's time, so that a sender's clock can neither expire a record early nor keep it for ever.
        Map<String, String> config = Map.of(
                TopicConfig.CLEANUP_POLICY_CONFIG,
                TopicConfig.CLEANUP_POLICY_DELETE,
                TopicConfig.RETENTION_MS_CONFIG,
                Long.toString(retention.toMillis()),
                TopicConfig.SEGMENT_MS_CONFIG,
                Long.toString(Duration.ofDays(1).toMillis()),
                TopicConfig.MESSAGE_TIMESTAMP_TYPE_CONFIG,
                "LogAppendTime");
        Map<String, String> roomForHeaders = new HashMap<>(config);
        roomForHeaders.put(TopicConfig.MAX_MESSAGE_BYTES_CONFIG, Integer.toString(DeadLetter.MAX_BYTES));
        ensure(topic(topics.events(), config), topic(topics.deadLetters(), roomForHeaders));
    }

    /** A topic with this installation's partition count and replication factor, and the operator's topic settings. */
    public NewTopic topic(String name, Map<String, String> config) {
        return new NewTopic(name, partitions, (short) replicationFactor).configs(topicConfig(config));
    }

    /**
     * Creates the topics that are missing, and leaves the others as they are.
     *
     * @throws StartupException if Kafka refuses one, or one exists with a cleanup that would lose records
     */
    public void ensure(NewTopic... wanted) {
        List<TopicPartition> created = new ArrayList<>();
        Admin admin = admin();
        try {
            for (NewTopic topic : wanted) {
                if (new TopicCreation(admin, topic).createIfMissing()) {
                    IntStream.range(0, topic.numPartitions())
                            .forEach(number -> created.add(new TopicPartition(topic.name(), number)));
                }
            }
        } finally {
            // After an interrupt, a call may still be waiting for its answer.
            admin.close(Duration.ZERO);
        }
        if (!created.isEmpty()) {
            awaitLeaders(created);
        }
    }

    /** If a partition refuses a producer's first batch and takes its second, the first is out of order for ever. */
    private void awaitLeaders(List<TopicPartition> partitions) {
        try (Consumer<byte[], byte[]> consumer =
                new KafkaConsumer<>(clientConfig(Map.of()), new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            consumer.endOffsets(partitions);
        }
    }

    @Override
    public String toString() {
        return "KafkaCluster[" + topics.prefix() + "]";
    }
}

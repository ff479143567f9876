package dev.hotboard.plumbing.kafka;

import dev.hotboard.events.Topics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.CreateTopicsResult;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.utils.Utils;

/**
 * How to reach Kafka, and the shape of the topics there.
 *
 * @param clientSettings what every client gets: {@code bootstrap.servers}, and whatever the operator passes through
 */
public record KafkaCluster(Map<String, String> clientSettings, Topics topics, int partitions, int replicationFactor) {
    /** Where Kafka's Java producer puts a key. */
    public static int partitionOf(byte[] key, int partitions) {
        return Utils.toPositive(Utils.murmur2(key)) % partitions;
    }

    /** A client's configuration: its own choices, then the operator's over them. */
    public Map<String, Object> clientConfig(Map<String, ?> own) {
        Map<String, Object> config = new HashMap<>(own);
        config.putAll(clientSettings);
        return config;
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
                TopicConfig.RETENTION_MS_CONFIG, Long.toString(retention.toMillis()),
                TopicConfig.SEGMENT_MS_CONFIG, Long.toString(Duration.ofDays(1).toMillis()),
                TopicConfig.MESSAGE_TIMESTAMP_TYPE_CONFIG, "LogAppendTime");
        Map<String, String> roomForHeaders = new HashMap<>(config);
        roomForHeaders.put(TopicConfig.MAX_MESSAGE_BYTES_CONFIG, Integer.toString(DeadLetter.MAX_BYTES));
        ensure(topic(topics.events(), config), topic(topics.deadLetters(), roomForHeaders));
    }

    /** A topic with this installation's partition count and replication factor. */
    public NewTopic topic(String name, Map<String, String> config) {
        return new NewTopic(name, partitions, (short) replicationFactor).configs(config);
    }

    /** Creates the topics that are missing, and leaves the others as they are. */
    public void ensure(NewTopic... wanted) {
        List<TopicPartition> created = new ArrayList<>();
        try (Admin admin = admin()) {
            CreateTopicsResult creations = admin.createTopics(List.of(wanted));
            for (NewTopic topic : wanted) {
                try {
                    Objects.requireNonNull(creations.values().get(topic.name()))
                            .toCompletionStage()
                            .toCompletableFuture()
                            .join();
                    IntStream.range(0, topic.numPartitions())
                            .forEach(number -> created.add(new TopicPartition(topic.name(), number)));
                } catch (CompletionException failure) {
                    if (!(failure.getCause() instanceof TopicExistsException)) {
                        throw failure;
                    }
                }
            }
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

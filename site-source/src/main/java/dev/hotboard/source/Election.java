package dev.hotboard.source;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/**
 * Chooses the instance that reads: the one to which a consumer group gives the only partition of the requests' topic.
 * If two believe it for a while, {@link RowLog} fences one of them.
 */
final class Election implements AutoCloseable {
    enum Outcome {
        OPEN,
        LEADS,
        STANDS_BY
    }

    private final KafkaConsumer<byte[], byte[]> consumer;
    private final AtomicBoolean requested = new AtomicBoolean();
    private final PeriodicJob job;
    private volatile Outcome outcome = Outcome.OPEN;

    Election(KafkaCluster kafka, String memberId, Monitor monitor) {
        Map<String, Object> config = kafka.clientConfig(Map.of(
                ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,
                10_000,
                ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG,
                1_000,
                ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                1_000,
                ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG,
                false,
                ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                false,
                ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                "earliest"));
        config.put(ConsumerConfig.GROUP_ID_CONFIG, kafka.topics().named("source"));
        config.put(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG, memberId);
        config.put(ConsumerConfig.PARTITION_ASSIGNMENT_STRATEGY_CONFIG, CooperativeStickyAssignor.class.getName());
        consumer = new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        TopicPartition seat = new TopicPartition(topicOf(kafka), 0);
        consumer.subscribe(List.of(seat.topic()), new ConsumerRebalanceListener() {
            @Override
            public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
                outcome = Outcome.OPEN;
            }

            @Override
            public void onPartitionsAssigned(Collection<TopicPartition> added) {
                outcome = consumer.assignment().contains(seat) ? Outcome.LEADS : Outcome.STANDS_BY;
            }
        });
        job = PeriodicJob.start("source-election", Duration.ofMillis(100), monitor, this::poll);
    }

    /** Each record there asks the reader to send all rows again. */
    static String topicOf(KafkaCluster kafka) {
        return kafka.topics().named("source-requests");
    }

    private void poll() {
        try {
            if (!consumer.poll(Duration.ofSeconds(1)).isEmpty()) {
                requested.set(true);
                consumer.commitSync();
            }
        } catch (WakeupException closing) {
            outcome = Outcome.OPEN;
        }
    }

    Outcome outcome() {
        return outcome;
    }

    AtomicBoolean requested() {
        return requested;
    }

    @Override
    public void close() {
        consumer.wakeup();
        job.close();
        consumer.close(CloseOptions.timeout(Duration.ofSeconds(2))
                .withGroupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
    }
}

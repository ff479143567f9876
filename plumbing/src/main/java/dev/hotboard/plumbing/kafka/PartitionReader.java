package dev.hotboard.plumbing.kafka;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;

/**
 * Reads stretches of partitions without a consumer group, and only what is committed. For one thread at a time. A call throws
 * Kafka's {@link TimeoutException} if Kafka gives nothing for longer than the reader's patience.
 */
public final class PartitionReader implements AutoCloseable {
    /** Short, since the next request waits behind an open fetch. */
    private static final Duration POLL = Duration.ofMillis(10);

    private final Duration patience;
    private final KafkaConsumer<byte[], byte[]> consumer;

    public PartitionReader(KafkaCluster kafka, Duration patience) {
        this.patience = patience;
        this.consumer = kafka.committedConsumer(Map.of(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, (int) POLL.toMillis()));
    }

    /** In the order of their numbers; none if the topic is missing. */
    public List<TopicPartition> partitionsOf(String topic) {
        return consumer.partitionsFor(topic, patience).stream()
                .map(partition -> new TopicPartition(topic, partition.partition()))
                .sorted(Comparator.comparingInt(TopicPartition::partition))
                .toList();
    }

    /** The offset of the first open transaction, or else that of the next record. */
    public long endOf(TopicPartition partition) {
        consumer.assign(List.of(partition));
        return consumer.endOffsets(List.of(partition), patience).getOrDefault(partition, 0L);
    }

    /** Visits the records that Kafka still has from one offset up to, but without, another that is not beyond the end. */
    public void read(TopicPartition partition, long from, long to, Consumer<ConsumerRecord<byte[], byte[]>> visitor) {
        consumer.assign(List.of(partition));
        consumer.seek(partition, from);
        long position = from;
        long movedAt = System.nanoTime();
        while (position < to) {
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(POLL)) {
                if (record.offset() < to) {
                    visitor.accept(record);
                }
            }
            long reached = consumer.position(partition, patience);
            if (reached != position) {
                position = reached;
                movedAt = System.nanoTime();
            } else if (System.nanoTime() - movedAt > patience.toNanos()) {
                throw new TimeoutException("Kafka does not deliver " + partition);
            }
        }
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
}

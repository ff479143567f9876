package dev.hotboard.app.exporter;

import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;

/** Reads what the rankers have committed to their compacted topics. It joins no group and writes nothing. */
final class Changelogs implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(20);

    /** Longer than Kafka takes to abort the transaction of a ranker that has died. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final KafkaConsumer<byte[], byte[]> consumer;
    private final Admin admin;

    Changelogs(KafkaCluster kafka) {
        this.consumer = kafka.committedConsumer(Map.of(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, (int) POLL.toMillis()));
        this.admin = kafka.admin();
    }

    /**
     * Reads past every transaction that has written there so far, and returns the offset to go on from. It stops only
     * where the partition ends at that moment, because compaction may remove a record in favour of any later one.
     */
    long readToEnd(TopicPartition partition, long from, Consumer<ConsumerRecord<byte[], byte[]>> reader) {
        long written = consumer.partitionsFor(partition.topic()).isEmpty() ? 0 : uncommittedEnd(partition);
        if (written <= from) {
            return from;
        }
        consumer.assign(List.of(partition));
        consumer.seek(partition, from);
        long position = from;
        long movedAt = System.nanoTime();
        while (position < written || consumer.currentLag(partition).orElse(1) > 0) {
            consumer.poll(POLL).forEach(reader);
            if (consumer.position(partition) > position) {
                position = consumer.position(partition);
                movedAt = System.nanoTime();
            } else if (System.nanoTime() - movedAt > PATIENCE.toNanos()) {
                throw new TimeoutException(partition + " gave nothing for " + PATIENCE.toMinutes() + " minutes");
            }
        }
        return position;
    }

    private long uncommittedEnd(TopicPartition partition) {
        return admin.listOffsets(Map.of(partition, OffsetSpec.latest()))
                .partitionResult(partition)
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .offset();
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
}

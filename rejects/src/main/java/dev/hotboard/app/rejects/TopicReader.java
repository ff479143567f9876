package dev.hotboard.app.rejects;

import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.kafka.PartitionReader;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** Reads what a topic holds now, without a consumer group. */
final class TopicReader implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private final PartitionReader reader;

    TopicReader(KafkaCluster cluster) {
        this.reader = new PartitionReader(cluster, PATIENCE);
    }

    /** Visits each partition's records in order, and returns where it stopped. A missing topic is an empty one. */
    Map<TopicPartition, Long> read(String topic, Consumer<ConsumerRecord<byte[], byte[]>> visitor) {
        Map<TopicPartition, Long> ends = new LinkedHashMap<>();
        reader.partitionsOf(topic).forEach(partition -> ends.put(partition, reader.endOf(partition)));
        ends.forEach((partition, end) -> reader.read(partition, 0, end, visitor));
        return ends;
    }

    @Override
    public void close() {
        reader.close();
    }
}

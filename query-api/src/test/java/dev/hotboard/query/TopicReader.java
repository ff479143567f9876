package dev.hotboard.query;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Reads what the events topic holds at this moment. */
public final class TopicReader {
    private TopicReader() {}

    public static List<Event> events(KafkaCluster kafka) throws InvalidEventException {
        try (KafkaConsumer<String, byte[]> consumer = new KafkaConsumer<>(
                kafka.clientConfig(Map.of()), new StringDeserializer(), new ByteArrayDeserializer())) {
            List<TopicPartition> partitions = consumer
                    .partitionsFor(kafka.topics().events())
                    .stream()
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            long total = consumer.endOffsets(partitions).values().stream().reduce(0L, Long::sum);
            List<Event> events = new ArrayList<>();
            while (events.size() < total) {
                for (ConsumerRecord<String, byte[]> record : consumer.poll(Duration.ofMillis(100))) {
                    events.add(EventJson.read(record.value()));
                }
            }
            return events;
        }
    }
}

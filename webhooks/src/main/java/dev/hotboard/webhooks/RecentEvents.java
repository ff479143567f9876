package dev.hotboard.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.http.KafkaCalls;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.kafka.PartitionReader;
import dev.hotboard.projection.ListPosition;
import dev.hotboard.webhooks.OldHistory.Cause;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** Looks up in the events topic what has lately happened to some articles. Used by one thread. */
final class RecentEvents implements AutoCloseable {
    /** Of a partition. Other webhooks wait meanwhile, so a long backlog is not read to its end. */
    private static final long MOST_RECORDS = 500_000;

    private final String topic;
    private final PartitionReader reader;

    RecentEvents(KafkaCluster kafka) {
        this.topic = kafka.topics().events();
        this.reader = new PartitionReader(kafka, KafkaCalls.KAFKA_PATIENCE);
    }

    /**
     * What best explains each article's move, by its id. One that has had no event is left out.
     *
     * @param articles the creation times, by id
     * @param since an offset for each partition
     * @param until how far the lists had come. Later events have not moved them, and may be a whole backlog.
     */
    Map<String, Cause> causesOf(
            Map<String, Instant> articles, List<Long> since, List<ListPosition> until, OldHistory history) {
        Map<String, Cause> causes = new HashMap<>();
        articles.keySet().stream()
                .map(id -> KafkaCluster.partitionOf(id.getBytes(UTF_8), since.size()))
                .distinct()
                .forEach(partition -> scan(
                        new TopicPartition(topic, partition), since.get(partition), until.get(partition), record -> {
                            String id = record.key() == null ? "" : new String(record.key(), UTF_8);
                            Instant createdAt = articles.get(id);
                            if (createdAt != null && causes.get(id) != Cause.OLD_SIGNAL) {
                                eventIn(record)
                                        .map(event -> history.causeOf(
                                                event, Instant.ofEpochMilli(record.timestamp()), createdAt))
                                        .ifPresent(cause -> causes.merge(
                                                id, cause, BinaryOperator.maxBy(Comparator.naturalOrder())));
                            }
                        }));
        return causes;
    }

    private void scan(
            TopicPartition partition, long from, ListPosition until, Consumer<ConsumerRecord<byte[], byte[]>> visitor) {
        long wanted = Math.min(until.isExact() ? until.offset() : Long.MAX_VALUE, from + MOST_RECORDS);
        if (wanted > from) {
            reader.read(partition, from, Math.min(wanted, reader.endOf(partition)), visitor);
        }
    }

    /** What is no event has changed no list. */
    private static Optional<Event> eventIn(ConsumerRecord<byte[], byte[]> record) {
        try {
            return record.value() == null ? Optional.empty() : Optional.of(EventJson.read(record.value()));
        } catch (InvalidEventException deadLetter) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        reader.close();
    }
}

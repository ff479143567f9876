package dev.hotboard.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.http.KafkaCalls;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.projection.ListPosition;
import dev.hotboard.webhooks.OldHistory.Cause;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Looks up in the events topic what has lately happened to some articles. Used by one thread. */
final class RecentEvents implements AutoCloseable {
    private static final Duration PATIENCE = KafkaCalls.KAFKA_PATIENCE;
    private static final Duration POLL = Duration.ofMillis(10);

    /** Of a partition. Other webhooks wait meanwhile, so a long backlog is not read to its end. */
    private static final long MOST_RECORDS = 500_000;

    private final String topic;
    private final KafkaConsumer<String, byte[]> consumer;

    RecentEvents(KafkaCluster kafka) {
        this.topic = kafka.topics().events();
        Map<String, Object> config = kafka.clientConfig(Map.of(
                ConsumerConfig.ISOLATION_LEVEL_CONFIG,
                "read_committed",
                ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                "earliest",
                ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                (int) POLL.toMillis(),
                ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG,
                false));
        this.consumer = new KafkaConsumer<>(config, new StringDeserializer(), new ByteArrayDeserializer());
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
                            Instant createdAt = articles.get(record.key());
                            if (createdAt != null && causes.get(record.key()) != Cause.OLD_SIGNAL) {
                                eventIn(record)
                                        .map(event -> history.causeOf(
                                                event, Instant.ofEpochMilli(record.timestamp()), createdAt))
                                        .ifPresent(cause -> causes.merge(
                                                record.key(), cause, BinaryOperator.maxBy(Comparator.naturalOrder())));
                            }
                        }));
        return causes;
    }

    private void scan(
            TopicPartition partition, long from, ListPosition until, Consumer<ConsumerRecord<String, byte[]>> reader) {
        long wanted = Math.min(until.isExact() ? until.offset() : Long.MAX_VALUE, from + MOST_RECORDS);
        if (wanted <= from) {
            return;
        }
        consumer.assign(List.of(partition));
        long end = Math.min(
                wanted, consumer.endOffsets(List.of(partition), PATIENCE).getOrDefault(partition, 0L));
        consumer.seek(partition, from);
        long movedAt = System.nanoTime();
        while (consumer.position(partition, PATIENCE) < end) {
            for (ConsumerRecord<String, byte[]> record : consumer.poll(POLL)) {
                if (record.offset() < end) {
                    reader.accept(record);
                }
                movedAt = System.nanoTime();
            }
            if (System.nanoTime() - movedAt > PATIENCE.toNanos()) {
                throw new TimeoutException("Kafka does not deliver " + partition);
            }
        }
    }

    /** What is no event has changed no list. */
    private static Optional<Event> eventIn(ConsumerRecord<String, byte[]> record) {
        try {
            return record.value() == null ? Optional.empty() : Optional.of(EventJson.read(record.value()));
        } catch (InvalidEventException deadLetter) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
}

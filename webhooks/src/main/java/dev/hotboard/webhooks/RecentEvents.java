package dev.hotboard.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.http.KafkaCalls;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    enum Kind {
        NEWS,
        /** At least one of the article's events is old history. */
        OLD
    }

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
     * What kind of events each article has had, by its id. One that has had none is left out.
     *
     * @param articles the creation times, by id
     * @param since an offset for each partition
     */
    Map<String, Kind> of(Map<String, Instant> articles, List<Long> since, OldHistory history) {
        Map<String, Kind> kinds = new HashMap<>();
        Map<Integer, Map<String, Instant>> creations = new HashMap<>();
        articles.forEach((id, createdAt) -> creations
                .computeIfAbsent(KafkaCluster.partitionOf(id.getBytes(UTF_8), since.size()), first -> new HashMap<>())
                .put(id, createdAt));
        creations.forEach((partition, open) ->
                scan(new TopicPartition(topic, partition), since.get(partition), open, history, kinds));
        return kinds;
    }

    /** @param open the creation times of the articles that have had no old event so far */
    private void scan(
            TopicPartition partition,
            long from,
            Map<String, Instant> open,
            OldHistory history,
            Map<String, Kind> kinds) {
        consumer.assign(List.of(partition));
        long end = Math.min(
                consumer.endOffsets(List.of(partition), PATIENCE).getOrDefault(partition, 0L), from + MOST_RECORDS);
        consumer.seek(partition, from);
        long movedAt = System.nanoTime();
        while (!open.isEmpty() && consumer.position(partition, PATIENCE) < end) {
            for (ConsumerRecord<String, byte[]> record : consumer.poll(POLL)) {
                Instant createdAt = open.get(record.key());
                if (createdAt != null) {
                    eventIn(record).ifPresent(event -> {
                        boolean isOld = history.includes(event, Instant.ofEpochMilli(record.timestamp()), createdAt);
                        kinds.put(record.key(), isOld ? Kind.OLD : Kind.NEWS);
                        if (isOld) {
                            open.remove(record.key());
                        }
                    });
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

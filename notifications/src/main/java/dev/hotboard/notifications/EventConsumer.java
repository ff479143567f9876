package dev.hotboard.notifications;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventAge;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.kafka.Rewind;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands each event of some types to a reader at least once. Instances share the partitions. */
final class EventConsumer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EventConsumer.class);
    private static final Duration WAIT = Duration.ofSeconds(1);
    /** It makes for a few large fetches, which cost less than one for each like. */
    private static final Duration PAUSE = Duration.ofMillis(100);

    /** What is done with the events. If it throws, the same records come again. */
    interface Reader {
        Set<EventType> types();

        void read(List<Event> events) throws Exception;

        /** Whether all that was read is done with. Until then no offset is committed, and a restart reads it again. */
        default boolean isSettled() {
            return true;
        }
    }

    private final KafkaConsumer<byte[], byte[]> consumer;
    private final Reader reader;
    private final Map<TopicPartition, OffsetAndMetadata> uncommitted = new HashMap<>();
    private final PeriodicJob job;

    /** A group that has never run starts {@code reach} back in the topic. */
    EventConsumer(String group, Duration reach, KafkaCluster kafka, Reader reader, Monitor monitor) {
        this.reader = reader;
        this.consumer = new KafkaConsumer<>(
                kafka.clientConfig(Map.of(
                        ConsumerConfig.GROUP_ID_CONFIG,
                        kafka.topics().named(group),
                        ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                        "earliest",
                        ConsumerConfig.ISOLATION_LEVEL_CONFIG,
                        "read_committed",
                        ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                        false,
                        ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                        20_000,
                        ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,
                        6_000,
                        ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG,
                        1_000,
                        ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                        (int) WAIT.toMillis())),
                new ByteArrayDeserializer(),
                new ByteArrayDeserializer());
        consumer.subscribe(
                List.of(kafka.topics().events()),
                new KeepStart(monitor.clock().instant().minus(reach)));
        this.job = PeriodicJob.start(group, PAUSE, monitor, this::round);
    }

    private void round() throws Exception {
        ConsumerRecords<byte[], byte[]> records = consumer.poll(WAIT);
        if (!records.isEmpty()) {
            read(records);
            uncommitted.putAll(records.nextOffsets());
        }
        if (!uncommitted.isEmpty() && reader.isSettled()) {
            consumer.commitSync(Map.copyOf(uncommitted), Duration.ofSeconds(5));
            uncommitted.clear();
        }
    }

    private void read(ConsumerRecords<byte[], byte[]> records) throws Exception {
        try {
            reader.read(wantedIn(records));
        } catch (Exception failure) {
            records.partitions()
                    .forEach(partition -> consumer.seek(
                            partition, records.records(partition).get(0).offset()));
            throw failure;
        }
    }

    private List<Event> wantedIn(ConsumerRecords<byte[], byte[]> records) {
        List<Event> events = new ArrayList<>();
        Set<EventType> types = reader.types();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            // Nearly all events are likes and views, which are not worth parsing here.
            String text = record.value() == null ? "" : new String(record.value(), ISO_8859_1);
            if (!mayBeOf(types, text)) {
                continue;
            }
            try {
                Event event = EventJson.read(record.value());
                EventAge.requireNotFuture(event, Instant.ofEpochMilli(record.timestamp()));
                if (types.contains(event.type())) {
                    events.add(event);
                }
            } catch (InvalidEventException deadLetteredByTheRanker) {
                LOG.debug(
                        "Skipped {}@{}: {}", record.partition(), record.offset(), deadLetteredByTheRanker.getMessage());
            }
        }
        return events;
    }

    private static boolean mayBeOf(Set<EventType> types, String json) {
        for (EventType type : types) {
            if (json.contains(type.name())) {
                return true;
            }
        }
        return false;
    }

    /** Stores where a new group begins, so that the start does not slide on while its reader keeps failing. */
    private final class KeepStart implements ConsumerRebalanceListener {
        private final Instant start;

        KeepStart(Instant start) {
            this.start = start;
        }

        @Override
        public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
            Map<TopicPartition, OffsetAndMetadata> committed = consumer.committed(Set.copyOf(partitions));
            List<TopicPartition> unread = partitions.stream()
                    .filter(partition -> committed.get(partition) == null)
                    .toList();
            Rewind.to(start, consumer, unread);
            for (TopicPartition partition : unread) {
                consumer.commitSync(Map.of(partition, new OffsetAndMetadata(consumer.position(partition))));
            }
        }

        @Override
        public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
            uncommitted.keySet().removeAll(partitions);
        }
    }

    @Override
    public void close() {
        job.close();
        consumer.close(CloseOptions.timeout(Duration.ofSeconds(2)));
    }
}

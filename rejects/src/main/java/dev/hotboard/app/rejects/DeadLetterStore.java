package dev.hotboard.app.rejects;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.kafka.DeadLetter;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.jspecify.annotations.Nullable;

/**
 * The dead-letter topic. Kafka deletes only from a partition's start, so a letter that is handled alone gets a mark on
 * a second topic instead.
 */
final class DeadLetterStore implements RejectStore {
    private final KafkaCluster cluster;
    private final String marksTopic;
    private final TopicReader reader;
    private final TopicWriter writer;

    DeadLetterStore(KafkaCluster cluster) {
        this.cluster = cluster;
        this.marksTopic = cluster.topics().named("dead-letters-handled");
        this.reader = new TopicReader(cluster);
        this.writer = new TopicWriter(cluster);
    }

    @Override
    public void list(Optional<String> id, Consumer<Reject> visitor) {
        forEachWaiting(id, letter -> {
            DeadLetter why = DeadLetter.from(letter.headers());
            visitor.accept(new Reject(
                    id(letter),
                    Instant.ofEpochMilli(letter.timestamp()),
                    why.consumer() + " at " + why.origin(),
                    why.reason(),
                    content(letter).length,
                    new String(content(letter), UTF_8)));
        });
    }

    @Override
    public long retry(Optional<String> id) {
        return remove(id, letter -> writer.send(cluster.topics().events(), eventKey(letter), letter.value()));
    }

    @Override
    public long drop(Optional<String> id) {
        return remove(id, letter -> {});
    }

    private long remove(Optional<String> id, Consumer<ConsumerRecord<byte[], byte[]>> before) {
        AtomicLong count = new AtomicLong();
        List<String> marks = new ArrayList<>();
        Map<TopicPartition, Long> ends = forEachWaiting(id, letter -> {
            before.accept(letter);
            count.incrementAndGet();
            id.ifPresent(alone -> marks.add(mark(letter)));
        });
        writer.awaitAcknowledgements();
        if (id.isEmpty()) {
            truncate(ends);
        }
        for (String mark : marks) {
            cluster.ensure(cluster.topic(marksTopic, Map.of(TopicConfig.RETENTION_MS_CONFIG, "-1")));
            writer.send(marksTopic, null, mark.getBytes(UTF_8));
            writer.awaitAcknowledgements();
        }
        return count.get();
    }

    private Map<TopicPartition, Long> forEachWaiting(
            Optional<String> id, Consumer<ConsumerRecord<byte[], byte[]>> visitor) {
        Set<String> marks = new HashSet<>();
        reader.read(marksTopic, mark -> marks.add(new String(content(mark), UTF_8)));
        return reader.read(cluster.topics().deadLetters(), letter -> {
            if (id.map(id(letter)::equals).orElse(true) && !marks.contains(mark(letter))) {
                visitor.accept(letter);
            }
        });
    }

    private void truncate(Map<TopicPartition, Long> ends) {
        Map<TopicPartition, RecordsToDelete> handled = new HashMap<>();
        ends.forEach((partition, end) -> handled.put(partition, RecordsToDelete.beforeOffset(end)));
        try (Admin admin = cluster.admin()) {
            admin.deleteRecords(handled)
                    .all()
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join();
        }
    }

    /** A missing or wrong key is the one fault that a retry can mend. */
    private static byte @Nullable [] eventKey(ConsumerRecord<byte[], byte[]> letter) {
        try {
            return EventJson.read(content(letter)).articleId().getBytes(UTF_8);
        } catch (InvalidEventException stillInvalid) {
            return letter.key();
        }
    }

    private static byte[] content(ConsumerRecord<byte[], byte[]> record) {
        return Objects.requireNonNullElse(record.value(), new byte[0]);
    }

    private static String id(ConsumerRecord<?, ?> letter) {
        return letter.partition() + "-" + letter.offset();
    }

    /** With the time, because offsets repeat when the topic is made anew. */
    private static String mark(ConsumerRecord<?, ?> letter) {
        return "v1 " + id(letter) + " " + letter.timestamp();
    }

    @Override
    public void close() {
        writer.close();
        reader.close();
    }
}

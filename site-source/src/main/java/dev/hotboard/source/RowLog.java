package dev.hotboard.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/**
 * Writes changed rows, their events and the checkpoint to Kafka, in one transaction. So the ranker has been told
 * exactly what the logged rows say, whatever crashes. Opening it fences every earlier reader.
 */
final class RowLog implements RowUpdates.Output, AutoCloseable {
    private static final byte[] CHECKPOINT = {'c'};
    private static final int PATIENCE_MS = 30_000;

    private final KafkaCluster kafka;
    private final TopicPartition rows;
    private final String events;
    private final KafkaProducer<byte[], byte[]> producer;
    private boolean inTransaction;

    RowLog(KafkaCluster kafka) {
        this.kafka = kafka;
        this.rows = new TopicPartition(topicOf(kafka), 0);
        this.events = kafka.topics().events();
        Map<String, Object> config = kafka.clientConfig(Map.of(
                ProducerConfig.BATCH_SIZE_CONFIG,
                256 << 10,
                ProducerConfig.COMPRESSION_TYPE_CONFIG,
                "lz4",
                // A commit sends at once whatever waits.
                ProducerConfig.LINGER_MS_CONFIG,
                50,
                // The broker refuses a transaction's first batch until it has closed the one before.
                ProducerConfig.RETRY_BACKOFF_MS_CONFIG,
                5,
                ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION,
                1,
                ProducerConfig.MAX_BLOCK_MS_CONFIG,
                PATIENCE_MS / 2,
                ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG,
                PATIENCE_MS / 3,
                ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG,
                PATIENCE_MS,
                ProducerConfig.TRANSACTION_TIMEOUT_CONFIG,
                PATIENCE_MS));
        config.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, kafka.topics().named("source"));
        this.producer = new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
        try {
            producer.initTransactions();
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    static String topicOf(KafkaCluster kafka) {
        return kafka.topics().named("source-rows");
    }

    /** Null if the record is a row. */
    static @Nullable Checkpoint checkpointIn(ConsumerRecord<byte[], byte[]> record) {
        return Arrays.equals(record.key(), CHECKPOINT) ? Checkpoint.read(record.value()) : null;
    }

    /** Brings the copy to the end of the log, and returns the checkpoint there. */
    Checkpoint restore(RowCopy copy) {
        try (KafkaConsumer<byte[], byte[]> consumer = ListCatchUp.consumerOfCommitted(kafka, 5_000)) {
            consumer.assign(List.of(rows));
            long end = requireNonNull(consumer.endOffsets(List.of(rows)).get(rows));
            RowCopy.Saved last =
                    copy.saved().filter(saved -> isLogged(consumer, saved, end)).orElse(null);
            if (last == null) {
                copy.clear();
            }
            consumer.seek(rows, last == null ? 0 : last.offset() + 1);
            while (consumer.position(rows) < end) {
                for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(200))) {
                    Checkpoint checkpoint = checkpointIn(record);
                    if (checkpoint != null) {
                        last = new RowCopy.Saved(record.offset(), checkpoint);
                    } else {
                        RowKey key = new RowKey(record.key());
                        copy.replace(key, copy.get(key), StoredRow.read(record.value()), record.value());
                    }
                }
                copy.commit(null);
            }
            copy.commit(last);
            return last == null ? Checkpoint.FIRST : last.checkpoint();
        }
    }

    /** If the copy's own checkpoint is gone, the copy is of another log, or compaction may have dropped removals that it lacks. */
    private boolean isLogged(KafkaConsumer<byte[], byte[]> consumer, RowCopy.Saved saved, long end) {
        return ListCatchUp.firstBetween(consumer, rows, saved.offset(), end)
                .filter(record -> record.offset() == saved.offset())
                .filter(record ->
                        Arrays.equals(record.value(), saved.checkpoint().write()))
                .isPresent();
    }

    @Override
    public void row(RowKey key, byte @Nullable [] value) {
        var unused = send(new ProducerRecord<>(rows.topic(), rows.partition(), key.bytes(), value));
    }

    @Override
    public void event(Event event) {
        var unused = send(new ProducerRecord<>(events, event.articleId().getBytes(UTF_8), EventJson.write(event)));
    }

    /** Whether anything was written since the last commit. */
    boolean isDirty() {
        return inTransaction;
    }

    /** Commits in Kafka, and then in the copy. It fails if any of the transaction's records did. */
    void commit(Checkpoint checkpoint, RowCopy copy) throws InterruptedException {
        Future<RecordMetadata> stored =
                send(new ProducerRecord<>(rows.topic(), rows.partition(), CHECKPOINT, checkpoint.write()));
        producer.commitTransaction();
        inTransaction = false;
        try {
            copy.commit(new RowCopy.Saved(stored.get().offset(), checkpoint));
        } catch (ExecutionException failure) {
            throw new KafkaException(failure.getCause());
        }
    }

    private Future<RecordMetadata> send(ProducerRecord<byte[], byte[]> record) {
        if (!inTransaction) {
            producer.beginTransaction();
            inTransaction = true;
        }
        return producer.send(record);
    }

    /** An open transaction would hold up the ranker until it expires, so the producer gets a moment to abort it. */
    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        producer.close(Duration.ofSeconds(2));
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

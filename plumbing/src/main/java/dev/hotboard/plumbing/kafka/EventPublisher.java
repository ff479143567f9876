package dev.hotboard.plumbing.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Sends events to the events topic, keyed by article. Safe for many threads. */
public final class EventPublisher implements AutoCloseable {
    /** The header of an event whose id is that of a table's row, which a row of another table may have too. */
    public static final String ROW_ID = "hotboard-row-id";

    private static final int DELIVERY_TIMEOUT_MS = 10_000;

    private final KafkaProducer<String, byte[]> producer;
    private final String topic;

    public EventPublisher(KafkaCluster cluster) {
        this.topic = cluster.topics().events();
        this.producer = new KafkaProducer<>(
                cluster.clientConfig(Map.of(
                        ProducerConfig.ACKS_CONFIG,
                        "all",
                        ProducerConfig.LINGER_MS_CONFIG,
                        0,
                        ProducerConfig.BATCH_SIZE_CONFIG,
                        64 << 10,
                        ProducerConfig.COMPRESSION_TYPE_CONFIG,
                        "lz4",
                        ProducerConfig.MAX_BLOCK_MS_CONFIG,
                        3_000,
                        ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG,
                        DELIVERY_TIMEOUT_MS / 2,
                        ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG,
                        DELIVERY_TIMEOUT_MS)),
                new StringSerializer(),
                new ByteArraySerializer());
    }

    /** Completes once Kafka has the event, and fails within seconds if it cannot be delivered. */
    public CompletableFuture<Void> send(Event event) {
        return send(event, false);
    }

    private CompletableFuture<Void> send(Event event, boolean hasRowId) {
        ProducerRecord<String, byte[]> record = new ProducerRecord<>(topic, event.articleId(), EventJson.write(event));
        if (hasRowId) {
            record.headers().add(ROW_ID, new byte[0]);
        }
        return send(record);
    }

    /** The same for a record that is no event, and says all in a header. */
    public CompletableFuture<Void> sendHeader(String key, String header, byte[] value) {
        ProducerRecord<String, byte[]> record = new ProducerRecord<>(topic, key, "{}".getBytes(UTF_8));
        record.headers().add(header, value);
        return send(record);
    }

    private CompletableFuture<Void> send(ProducerRecord<String, byte[]> record) {
        CompletableFuture<Void> acknowledged = new CompletableFuture<>();
        try {
            var unused = producer.send(record, (stored, failure) -> {
                if (failure == null) {
                    acknowledged.complete(null);
                } else {
                    acknowledged.completeExceptionally(failure);
                }
            });
        } catch (KafkaException failure) {
            acknowledged.completeExceptionally(failure);
        }
        return acknowledged;
    }

    /**
     * Returns once Kafka has all the events. If it throws, some may still arrive; sending them again is harmless.
     *
     * @throws KafkaException if one fails or the time is up
     */
    public void sendAll(Collection<Event> events, Duration timeout) {
        sendAll(events, false, timeout);
    }

    /** The same for events that may have {@linkplain #ROW_ID row ids}. */
    public void sendAll(Collection<Event> events, boolean haveRowIds, Duration timeout) {
        CompletableFuture<Void> deadline =
                new CompletableFuture<Void>().orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS);
        try {
            CompletableFuture<?>[] sent = new CompletableFuture<?>[events.size()];
            int next = 0;
            for (Event event : events) {
                CompletableFuture<Void> acknowledged = send(event, haveRowIds);
                // Without a broker each send blocks for seconds before it fails, so the first failure ends the batch.
                acknowledged.getNow(null);
                deadline.getNow(null);
                sent[next++] = acknowledged;
            }
            CompletableFuture.anyOf(CompletableFuture.allOf(sent), deadline).join();
        } catch (CompletionException failure) {
            throw new KafkaException("Kafka did not acknowledge the events", failure.getCause());
        } finally {
            deadline.complete(null);
        }
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(3));
    }
}

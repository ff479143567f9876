package dev.hotboard.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.http.KafkaCalls;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.kafka.PartitionReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/**
 * A topic of one partition that keeps the latest value of each key. It is made by the first write, so a site without
 * webhooks needs neither the topic nor a permission for it. Callers take turns. A call throws a {@link KafkaException} if
 * Kafka does not answer in time.
 */
final class CompactedTopic implements AutoCloseable {
    private static final Duration PATIENCE = KafkaCalls.KAFKA_PATIENCE;

    private final KafkaCluster kafka;
    private final TopicPartition partition;
    private final BiConsumer<String, byte @Nullable []> visitor;
    private final PartitionReader reader;
    private @Nullable KafkaProducer<String, byte[]> producer;
    private boolean isKnownToExist;
    private long next;

    /** @param visitor is given every record in order; null removes a key. If it throws, it gets that record again. */
    CompactedTopic(KafkaCluster kafka, String name, BiConsumer<String, byte @Nullable []> visitor) {
        this.kafka = kafka;
        this.partition = new TopicPartition(kafka.topics().named(name), 0);
        this.visitor = visitor;
        this.reader = new PartitionReader(kafka, PATIENCE);
    }

    /** Reads every record that was written before this call. */
    synchronized void read() {
        if (isKnownToExist || exists()) {
            readToEnd();
        }
    }

    /**
     * Writes the records in their order, and reads up to them.
     *
     * @throws StartupException if Kafka refuses the topic
     */
    synchronized void write(Map<String, byte @Nullable []> records) {
        if (!isKnownToExist) {
            kafka.ensure(new NewTopic(partition.topic(), 1, (short) kafka.replicationFactor())
                    .configs(kafka.topicConfig(KafkaCluster.CHANGELOG)));
        }
        KafkaProducer<String, byte[]> open = producer != null ? producer : newProducer();
        producer = null;
        try {
            List<Future<RecordMetadata>> sent = new ArrayList<>();
            records.forEach(
                    (key, value) -> sent.add(open.send(new ProducerRecord<>(partition.topic(), 0, key, value))));
            for (Future<RecordMetadata> record : sent) {
                record.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
            }
            producer = open;
        } catch (ExecutionException | java.util.concurrent.TimeoutException failure) {
            throw new KafkaException("Cannot write to " + partition.topic(), failure);
        } catch (InterruptedException interrupted) {
            throw new InterruptException(interrupted);
        } finally {
            // What was reported as failed must not be written minutes later.
            if (producer == null) {
                open.close(Duration.ZERO);
            }
        }
        readToEnd();
    }

    private boolean exists() {
        try {
            return !reader.partitionsOf(partition.topic()).isEmpty();
        } catch (AuthorizationException unseen) {
            return false;
        }
    }

    private KafkaProducer<String, byte[]> newProducer() {
        Map<String, Object> config = kafka.clientConfig(
                Map.of(ProducerConfig.MAX_BLOCK_MS_CONFIG, PATIENCE.toMillis(), ProducerConfig.LINGER_MS_CONFIG, 0));
        return new KafkaProducer<>(config, new StringSerializer(), new ByteArraySerializer());
    }

    private void readToEnd() {
        isKnownToExist = true;
        long end = reader.endOf(partition);
        if (end < next) {
            // A broker has lost the topic's tail, and gives those offsets out again.
            next = 0;
        }
        reader.read(partition, next, end, record -> {
            visitor.accept(new String(record.key(), UTF_8), record.value());
            next = record.offset() + 1;
        });
        next = Math.max(next, end);
    }

    @Override
    public synchronized void close() {
        if (producer != null) {
            producer.close(Duration.ZERO);
        }
        reader.close();
    }
}

package dev.hotboard.app.rejects;

import dev.hotboard.plumbing.kafka.DeadLetter;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** Sends records byte for byte, whether they are events or not. The first failure ends its use. */
final class TopicWriter implements AutoCloseable {
    private final KafkaProducer<byte[], byte[]> producer;
    private volatile @Nullable Exception failure;

    TopicWriter(KafkaCluster cluster) {
        this.producer = new KafkaProducer<>(
                cluster.clientConfig(Map.of(
                        ProducerConfig.MAX_REQUEST_SIZE_CONFIG, DeadLetter.MAX_BYTES,
                        ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4",
                        ProducerConfig.MAX_BLOCK_MS_CONFIG, 15_000,
                        ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, 10_000,
                        ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, 20_000)),
                new ByteArraySerializer(),
                new ByteArraySerializer());
    }

    void send(String topic, byte @Nullable [] key, byte @Nullable [] value) {
        requireNoFailure();
        var unused = producer.send(new ProducerRecord<>(topic, key, value), (stored, refusal) -> {
            if (refusal != null) {
                failure = refusal;
            }
        });
    }

    void awaitAcknowledgements() {
        producer.flush();
        requireNoFailure();
    }

    private void requireNoFailure() {
        if (failure != null) {
            throw new KafkaException(failure);
        }
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
    }
}

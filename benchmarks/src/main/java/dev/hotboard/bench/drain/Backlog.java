package dev.hotboard.bench.drain;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * Events in an open transaction. Every contender reads only what is committed, so it can start up and wait, and then
 * meets the whole backlog at once: no side's start-up is in its time.
 */
final class Backlog implements AutoCloseable {
    private final Producer<String, byte[]> producer;
    private final String topic;

    Backlog(KafkaCluster kafka) {
        this.topic = kafka.topics().events();
        this.producer = new KafkaProducer<>(
                kafka.clientConfig(Map.of(
                        ProducerConfig.TRANSACTIONAL_ID_CONFIG,
                        kafka.topics().named("backlog"),
                        ProducerConfig.TRANSACTION_TIMEOUT_CONFIG,
                        900_000,
                        ProducerConfig.LINGER_MS_CONFIG,
                        50,
                        ProducerConfig.BATCH_SIZE_CONFIG,
                        64 << 10,
                        ProducerConfig.COMPRESSION_TYPE_CONFIG,
                        "lz4")),
                new StringSerializer(),
                new ByteArraySerializer());
    }

    void write(List<Event> events) {
        producer.initTransactions();
        producer.beginTransaction();
        for (Event event : events) {
            // A failure surfaces at the commit.
            var unused = producer.send(new ProducerRecord<>(topic, event.articleId(), EventJson.write(event)));
        }
        producer.flush();
    }

    void release() {
        producer.commitTransaction();
    }

    @Override
    public void close() {
        producer.close();
    }
}

package dev.hotboard.localstack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KafkaBrokerIT {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int WRITERS = 12;
    private static final TopicPartition PARTITION = new TopicPartition("writes", 0);

    @Test
    void transactionsThatWereBeingCommittedAtAStopEndAfterTheRestart(@TempDir Path directory) throws Exception {
        KafkaBroker broker = new KafkaBroker(directory, Ports.free());
        broker.start();
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", broker.servers()))) {
            admin.createTopics(List.of(new NewTopic(PARTITION.topic(), 1, (short) 1)))
                    .all()
                    .get();
            List<Producer<String, String>> writers = IntStream.range(0, WRITERS)
                    .mapToObj(number -> startCommitting(broker, "writer-" + number))
                    .toList();
            await().atMost(PATIENCE).ignoreExceptions().until(() -> openTransactions(admin) >= WRITERS / 2);

            broker.stop();
            writers.forEach(writer -> writer.close(Duration.ZERO));
            broker.start();

            await().atMost(PATIENCE)
                    .ignoreExceptions()
                    .untilAsserted(() -> assertThat(openTransactions(admin)).isZero());
        } finally {
            broker.stop();
        }
    }

    /** Commits one record after another, until it is closed. */
    private static Producer<String, String> startCommitting(KafkaBroker broker, String id) {
        Producer<String, String> producer = new KafkaProducer<>(
                Map.of(
                        "bootstrap.servers", broker.servers(),
                        "transactional.id", id,
                        "transaction.timeout.ms", 5_000,
                        "retry.backoff.ms", 1,
                        "linger.ms", 0),
                new StringSerializer(),
                new StringSerializer());
        Thread thread = new Thread(() -> {
            try {
                producer.initTransactions();
                while (true) {
                    producer.beginTransaction();
                    var unused = producer.send(new ProducerRecord<>(PARTITION.topic(), id));
                    producer.commitTransaction();
                }
            } catch (KafkaException | IllegalStateException closed) {
                // The test has closed the producer.
            }
        });
        thread.setDaemon(true);
        thread.start();
        return producer;
    }

    private static long openTransactions(Admin admin) throws InterruptedException, ExecutionException {
        return admin.describeProducers(List.of(PARTITION)).partitionResult(PARTITION).get().activeProducers().stream()
                .filter(producer -> producer.currentTransactionStartOffset().isPresent())
                .count();
    }
}

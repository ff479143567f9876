package dev.hotboard.source;

import static java.util.Objects.requireNonNull;

import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.serialization.StringSerializer;

/** Watches a source's checkpoints from another process. */
public final class SourceProgress implements AutoCloseable {
    /** A running reader's latest checkpoint is the last record before a transaction's marker. */
    private static final int LOOK_BACK = 4;

    private final Site site;
    private final KafkaCluster kafka;
    private final Duration patience;
    private final KafkaConsumer<byte[], byte[]> consumer;

    /** Each wait may last for the patience, beyond the time for which tables are being read. */
    public SourceProgress(SourceFile file, String password, KafkaCluster kafka, Duration patience) {
        this.site = new Site(file, password);
        this.kafka = kafka;
        this.patience = patience;
        this.consumer = ListCatchUp.consumerOfCommitted(kafka, 5_000);
    }

    /**
     * Returns once Kafka has the events of all that the site had committed before this call.
     *
     * @throws StartupException if the time is up
     */
    public void awaitCaughtUp() {
        ConnectionFault.explained(site.file().address(), site.password(), database -> {
            ChangeLog log = ChangeLog.of(site.file(), database);
            String end = log.end();
            seekToLatest();
            return await(reached ->
                    reached.isCurrent() && reached.position() != null && !log.precedes(reached.position(), end));
        });
    }

    /** Has the reader read all tables and send every row again, and waits for that. */
    public void sendAllAgain() {
        seekToLatest();
        try (KafkaProducer<String, String> producer =
                new KafkaProducer<>(kafka.clientConfig(Map.of()), new StringSerializer(), new StringSerializer())) {
            producer.send(new ProducerRecord<>(Election.topicOf(kafka), 0, null, "v1 resend"))
                    .get();
        } catch (ExecutionException failure) {
            throw new KafkaException(failure.getCause());
        } catch (InterruptedException interrupted) {
            throw new InterruptException(interrupted);
        }
        await(Checkpoint::resends);
        awaitCaughtUp();
    }

    private void seekToLatest() {
        TopicPartition rows = new TopicPartition(RowLog.topicOf(kafka), 0);
        consumer.assign(List.of(rows));
        consumer.seek(
                rows,
                Math.max(
                        0,
                        requireNonNull(consumer.endOffsets(List.of(rows), patience)
                                        .get(rows))
                                - LOOK_BACK));
    }

    private Checkpoint await(Predicate<Checkpoint> wanted) {
        long since = System.nanoTime();
        while (System.nanoTime() - since < patience.toNanos()) {
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(100))) {
                Checkpoint checkpoint = RowLog.checkpointIn(record);
                if (checkpoint != null && wanted.test(checkpoint)) {
                    return checkpoint;
                }
                if (checkpoint != null && !checkpoint.unread().isEmpty() && checkpoint.position() != null) {
                    since = System.nanoTime();
                }
            }
        }
        throw new StartupException("no reader of the source has caught up within " + patience.toSeconds() + " s");
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
}

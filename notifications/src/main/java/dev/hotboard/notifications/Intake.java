package dev.hotboard.notifications;

import dev.hotboard.events.Payload.Opening;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.DeadLetter;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stores what the notifier must know of new articles: who wrote them, and which are announcements. */
final class Intake implements CreationFeed.Reader, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Intake.class);

    private final RecentWriters writers;
    private final FanOut fanOut;
    private final KafkaProducer<byte[], byte[]> producer;
    private final String deadLetterTopic;
    private final Counter deadLetters;

    Intake(RecentWriters writers, FanOut fanOut, KafkaCluster kafka, Monitor monitor) {
        this.writers = writers;
        this.fanOut = fanOut;
        this.deadLetterTopic = kafka.topics().deadLetters();
        this.deadLetters = monitor.meters().counter("hotboard.dead.letters", "consumer", "notifier");
        this.producer = new KafkaProducer<>(
                kafka.clientConfig(Map.of(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, DeadLetter.MAX_BYTES)),
                new ByteArraySerializer(),
                new ByteArraySerializer());
    }

    @Override
    public void read(List<Creation> creations) {
        writers.remember(creations);
        for (Creation creation : creations) {
            if (creation.article().opening() == Opening.ANNOUNCEMENT) {
                fanOut.announce(
                        creation.event().articleId(),
                        creation.article().title(),
                        creation.event().occurredAt());
            }
        }
    }

    @Override
    public void invalid(ConsumerRecord<byte[], byte[]> record, String reason)
            throws ExecutionException, InterruptedException {
        String origin = record.topic() + "-" + record.partition() + "@" + record.offset();
        DeadLetter why = new DeadLetter("notifier", origin, reason);
        producer.send(new ProducerRecord<>(deadLetterTopic, null, record.key(), record.value(), why.toHeaders()))
                .get();
        deadLetters.increment();
        LOG.warn("The opening at {} tells nobody and is now a dead letter: {}", origin, reason);
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(2));
    }
}

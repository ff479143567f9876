package dev.hotboard.ranker;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** Keeps the {@link Installation} in a topic of its own, where every ranker sees it before it counts anything. */
public final class InstallationLog {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final KafkaCluster kafka;
    private final TopicPartition log;

    public InstallationLog(KafkaCluster kafka) {
        this.kafka = kafka;
        this.log = new TopicPartition(kafka.topics().named("ranker-settings"), 0);
    }

    /** @throws StartupException if Kafka does not answer, or its state cannot follow the rules */
    Installation join(RankingRules rules, Instant now) {
        try (Consumer<byte[], byte[]> consumer = consumer()) {
            kafka.ensure(new NewTopic(log.topic(), 1, (short) kafka.replicationFactor())
                    .configs(kafka.topicConfig(Map.of(
                            TopicConfig.CLEANUP_POLICY_CONFIG,
                            TopicConfig.CLEANUP_POLICY_DELETE,
                            TopicConfig.RETENTION_MS_CONFIG,
                            "-1"))));
            // First, because it waits until the broker knows the topics that were just created.
            Installation stored = read(consumer);
            List<TopicPartition> events = consumer.partitionsFor(kafka.topics().events(), PATIENCE).stream()
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList();
            if (events.isEmpty()) {
                throw new StartupException("The topic " + kafka.topics().events() + " does not exist.");
            }
            while (stored == null) {
                append(Installation.create(rules, events.size(), now));
                stored = read(consumer);
            }
            boolean hasEvents =
                    consumer.endOffsets(events, PATIENCE).values().stream().anyMatch(end -> end > 0);
            Installation current = stored.follow(rules, events.size(), hasEvents, now);
            if (!current.equals(stored)) {
                append(current);
            }
            return current;
        } catch (StartupException refused) {
            throw refused;
        } catch (RuntimeException failure) {
            throw new StartupException("Cannot use the topic " + log.topic() + ": " + Causes.summary(failure), failure);
        }
    }

    /**
     * The retention that the rankers count by, or nothing if none has started yet.
     *
     * @throws KafkaException if Kafka does not answer
     */
    public Optional<Integer> retentionDays() {
        try (Consumer<byte[], byte[]> consumer = consumer()) {
            return consumer.partitionsFor(log.topic(), PATIENCE).isEmpty()
                    ? Optional.empty()
                    : Optional.ofNullable(read(consumer)).map(Installation::retentionDays);
        }
    }

    private Consumer<byte[], byte[]> consumer() {
        Map<String, Object> config = kafka.clientConfig(Map.of(
                ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 50, ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false));
        return new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    /** Of rankers that start for the first time at once, each writes an installation; the first holds. */
    private @Nullable Installation read(Consumer<byte[], byte[]> consumer) {
        consumer.assign(List.of(log));
        consumer.seekToBeginning(List.of(log));
        long end = consumer.endOffsets(List.of(log), PATIENCE).getOrDefault(log, 0L);
        long start = System.nanoTime();
        Installation latest = null;
        while (consumer.position(log, PATIENCE) < end) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new TimeoutException("Kafka does not answer");
            }
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(100))) {
                Installation next = Installation.read(record.value());
                if (latest == null || latest.id().equals(next.id())) {
                    latest = next;
                }
            }
        }
        return latest;
    }

    private void append(Installation installation) {
        try (Producer<byte[], byte[]> producer = new KafkaProducer<>(
                kafka.clientConfig(Map.of()), new ByteArraySerializer(), new ByteArraySerializer())) {
            producer.send(new ProducerRecord<>(log.topic(), installation.toBytes()))
                    .get();
        } catch (ExecutionException failure) {
            throw new KafkaException(failure);
        } catch (InterruptedException interrupted) {
            throw new InterruptException(interrupted);
        }
    }
}

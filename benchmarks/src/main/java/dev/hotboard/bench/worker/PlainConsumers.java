package dev.hotboard.bench.worker;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import redis.clients.jedis.RedisClient;

/** Threads that share the events topic, parse each record with Hotboard's own parser and commit nothing. */
final class PlainConsumers implements AutoCloseable {
    private final RedisClient redis;
    private final BiConsumer<List<Event>, RedisClient> handler;
    private final List<Thread> threads = new ArrayList<>();
    private volatile boolean closed;

    /** @param handler takes the events of each poll that has some */
    PlainConsumers(Settings settings, int count, BiConsumer<List<Event>, RedisClient> handler) {
        this.redis = Connections.openRedis(settings);
        this.handler = handler;
        KafkaCluster kafka = Connections.kafka(settings);
        int readers = Math.min(count, kafka.partitions());
        for (int reader = 0; reader < readers; reader++) {
            Consumer<byte[], byte[]> consumer = new KafkaConsumer<>(
                    kafka.clientConfig(Map.of(
                            ConsumerConfig.ISOLATION_LEVEL_CONFIG,
                            "read_committed",
                            ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                            5_000)),
                    new ByteArrayDeserializer(),
                    new ByteArrayDeserializer());
            List<TopicPartition> own = IntStream.iterate(reader, n -> n < kafka.partitions(), n -> n + readers)
                    .mapToObj(number -> new TopicPartition(kafka.topics().events(), number))
                    .toList();
            consumer.assign(own);
            consumer.seekToBeginning(own);
            own.forEach(consumer::position);
            threads.add(new Thread(() -> consume(consumer)));
        }
        threads.forEach(Thread::start);
    }

    private void consume(Consumer<byte[], byte[]> consumer) {
        try {
            while (!closed) {
                List<Event> events = new ArrayList<>();
                for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(100))) {
                    events.add(EventJson.read(record.value()));
                }
                if (!events.isEmpty()) {
                    handler.accept(events, redis);
                }
            }
        } catch (InvalidEventException invalid) {
            throw new IllegalStateException(invalid);
        } finally {
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    @Override
    public void close() {
        closed = true;
        try (redis) {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }
}

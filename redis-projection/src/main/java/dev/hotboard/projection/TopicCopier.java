package dev.hotboard.projection;

import dev.hotboard.lists.ListRow;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/**
 * Copies one feed to Redis. Its offsets are kept in Redis, with the data, and it always goes on from those. So a wipe, a
 * rollback, an outage and a second writer are all the same case.
 */
final class TopicCopier implements AutoCloseable {
    static final int BATCH_RECORDS = 2_000;

    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration POLL_WHILE_FILLING = Duration.ofMillis(20);
    private static final Duration PAUSE_WITHOUT_PARTITIONS = Duration.ofMillis(200);
    private static final Duration FETCH_WAIT = Duration.ofSeconds(1);
    private static final Duration CHECK_PAUSE = Duration.ofMillis(500);
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(3);

    private final SinkConfig config;
    private final TopicProjection projection;
    private final UnifiedJedis redis;
    private final Consumer<byte[], byte[]> consumer;

    /** Where Redis is believed to stand. Emptied when that is in doubt. */
    private final Map<TopicPartition, Long> offsets = new HashMap<>();
    /** For each partition that is being filled, the offset at which it will be. */
    private final Map<TopicPartition, Long> goals = new HashMap<>();

    private final Set<Integer> filled = ConcurrentHashMap.newKeySet();
    private volatile @Nullable String conflict;
    private long lastCheck;
    private boolean failed;

    TopicCopier(SinkConfig config, TopicProjection projection, UnifiedJedis redis) {
        this.config = config;
        this.projection = projection;
        this.redis = redis;
        this.consumer = config.kafka()
                .committedConsumer(Map.of(
                        ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                        BATCH_RECORDS,
                        ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                        (int) FETCH_WAIT.toMillis()));
    }

    /** Waits briefly for records of these partitions, writes them, and tells how many there were. */
    synchronized int copy(Set<Integer> numbers) throws InterruptedException {
        if (failed || numbers.isEmpty()) {
            offsets.clear();
            Thread.sleep((failed ? CHECK_PAUSE : PAUSE_WITHOUT_PARTITIONS).toMillis());
        }
        List<TopicPartition> partitions = numbers.stream()
                .map(number -> new TopicPartition(projection.topic(), number))
                .toList();
        if (partitions.isEmpty()) {
            failed = false;
            return 0;
        }
        failed = true;
        if (!offsets.keySet().equals(Set.copyOf(partitions)) || System.nanoTime() - lastCheck > CHECK_PAUSE.toNanos()) {
            followRedis(partitions);
        }
        ConsumerRecords<byte[], byte[]> records = consumer.poll(goals.isEmpty() ? POLL : POLL_WHILE_FILLING);
        partitions.forEach(partition -> write(partition, records.records(partition)));
        failed = false;
        return records.count();
    }

    boolean hasFilled(Set<Integer> partitions) {
        return filled.containsAll(partitions);
    }

    @Nullable
    String conflict() {
        return conflict;
    }

    private void followRedis(List<TopicPartition> partitions) {
        Map<String, String> progress = redis.hgetAll(RedisKeys.progress(projection.name()));
        lastCheck = System.nanoTime();
        if (!progress.getOrDefault("installation", config.installationId()).equals(config.installationId())) {
            conflict = "HOTBOARD_REDIS_URL holds the rankings of other topics; empty that database or name another";
            throw new IllegalStateException(conflict);
        }
        conflict = null;
        consumer.assign(partitions);
        offsets.keySet().retainAll(partitions);
        goals.keySet().retainAll(partitions);
        for (TopicPartition partition : partitions) {
            Long stored = Long.valueOf(progress.getOrDefault("offset:" + partition.partition(), "0"));
            if (!stored.equals(offsets.put(partition, stored))) {
                consumer.seek(partition, stored);
                goals.remove(partition);
            }
            if (progress.containsKey(RedisKeys.FILLED + ':' + partition.partition())) {
                filled.add(partition.partition());
            } else if (!goals.containsKey(partition)) {
                filled.remove(partition.partition());
                goals.putAll(consumer.endOffsets(List.of(partition), KAFKA_PATIENCE));
            }
        }
    }

    private void write(TopicPartition partition, List<ConsumerRecord<byte[], byte[]>> records) {
        Long goal = goals.get(partition);
        if (records.isEmpty() && goal == null) {
            return;
        }
        long to = consumer.position(partition, KAFKA_PATIENCE);
        boolean fills = goal != null && to >= goal;
        if (records.isEmpty() && !fills) {
            return;
        }
        Map<ByteBuffer, byte[]> latest = new HashMap<>();
        records.forEach(record ->
                latest.put(ByteBuffer.wrap(record.key()), Objects.requireNonNullElse(record.value(), RedisBatch.NONE)));
        RedisBatch batch =
                new RedisBatch(config, partition.partition(), offsets.getOrDefault(partition, 0L), to, fills);
        if (!records.isEmpty() && ListRow.of(records.get(records.size() - 1).key()) != ListRow.POSITION) {
            batch.endsWithinTransaction();
        }
        Runnable afterwards = projection.translate(latest, batch);
        if (!batch.applyTo(redis, projection.name())) {
            offsets.remove(partition);
            return;
        }
        offsets.put(partition, to);
        if (goal == null) {
            afterwards.run();
        } else if (fills) {
            goals.remove(partition);
            filled.add(partition.partition());
        }
    }

    @Override
    public synchronized void close() {
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
}

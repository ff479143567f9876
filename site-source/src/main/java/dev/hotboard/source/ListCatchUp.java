package dev.hotboard.source;

import static java.util.Objects.requireNonNull;

import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.projection.CopyProgress;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import redis.clients.jedis.UnifiedJedis;

/** Tells when the events that were in Kafka at its making have been counted, and their lists and tallies are in Redis. */
final class ListCatchUp implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final KafkaCluster kafka;
    private final UnifiedJedis redis;
    private final Admin admin;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private Map<TopicPartition, Long> events = Map.of();
    private Map<TopicPartition, Long> results = Map.of();

    ListCatchUp(KafkaCluster kafka, UnifiedJedis redis) {
        this.kafka = kafka;
        this.redis = redis;
        this.consumer = consumerOfCommitted(kafka, 1);
        this.admin = kafka.admin();
    }

    /** Whether the instance that reads has come through all tables once. */
    boolean haveTablesBeenRead() {
        TopicPartition rows = new TopicPartition(RowLog.topicOf(kafka), 0);
        long end = requireNonNull(consumer.endOffsets(List.of(rows)).get(rows));
        // A transaction ends with its checkpoint and its marker.
        return firstBetween(consumer, rows, Math.max(0, end - 2), end)
                .map(RowLog::checkpointIn)
                .filter(Checkpoint::hasRead)
                .isPresent();
    }

    /** The first call takes note of the events that are meant. */
    boolean isDone() throws InterruptedException, ExecutionException {
        if (events.isEmpty()) {
            events = endsOf(consumer.partitionsFor(kafka.topics().events()).stream()
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList());
        }
        if (results.isEmpty()) {
            Map<TopicPartition, Long> counted = new HashMap<>();
            admin.listConsumerGroupOffsets(kafka.topics().named("ranker"))
                    .partitionsToOffsetAndMetadata()
                    .get()
                    .forEach((partition, offset) -> counted.put(partition, offset == null ? 0 : offset.offset()));
            if (!hasReached(counted, events)
                    || !CopyProgress.readBoth(redis).stream().allMatch(CopyProgress::isFilled)) {
                return false;
            }
            results = endsOf(copied().keySet());
        }
        return hasReached(copied(), results);
    }

    private Map<TopicPartition, Long> copied() {
        return CopyProgress.offsets(redis, kafka.topics(), events.size());
    }

    /** With the open transactions, whose marker may reach one partition later than another. */
    private Map<TopicPartition, Long> endsOf(Collection<TopicPartition> partitions)
            throws InterruptedException, ExecutionException {
        Map<TopicPartition, Long> ends = new HashMap<>();
        admin.listOffsets(partitions.stream()
                        .collect(Collectors.toMap(partition -> partition, any -> OffsetSpec.latest())))
                .all()
                .get()
                .forEach((partition, end) -> ends.put(partition, end.offset()));
        return ends;
    }

    /** A reader's offset may stay short of the end for good, before the markers and records of finished transactions. */
    private boolean hasReached(Map<TopicPartition, Long> offsets, Map<TopicPartition, Long> ends) {
        return ends.entrySet().stream()
                .allMatch(end -> firstBetween(
                                consumer, end.getKey(), offsets.getOrDefault(end.getKey(), 0L), end.getValue())
                        .isEmpty());
    }

    static Optional<ConsumerRecord<byte[], byte[]>> firstBetween(
            KafkaConsumer<byte[], byte[]> consumer, TopicPartition partition, long from, long end) {
        consumer.assign(List.of(partition));
        consumer.seek(partition, from);
        long start = System.nanoTime();
        while (consumer.position(partition) < end) {
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(20))) {
                return Optional.of(record).filter(first -> first.offset() < end);
            }
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new KafkaException("Kafka does not deliver " + partition);
            }
        }
        return Optional.empty();
    }

    static KafkaConsumer<byte[], byte[]> consumerOfCommitted(KafkaCluster kafka, int recordsPerPoll) {
        return kafka.committedConsumer(Map.of(
                ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                recordsPerPoll,
                ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG,
                recordsPerPoll * 256,
                ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                20));
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
}

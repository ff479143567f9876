package dev.hotboard.plumbing.kafka;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.TopicPartition;

/** Starts a consumer at a time. Kafka's own {@code by_duration} reset hangs on a partition with nothing that recent. */
public final class Rewind {
    private static final Duration TIMEOUT = Duration.ofSeconds(5);

    private Rewind() {}

    /** Seeks each partition to its first record since that instant, or else to its end. */
    public static void to(Instant since, Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        Map<TopicPartition, Long> ends = consumer.endOffsets(partitions, TIMEOUT);
        Map<TopicPartition, OffsetAndTimestamp> recent = consumer.offsetsForTimes(
                partitions.stream().collect(toMap(identity(), any -> since.toEpochMilli())), TIMEOUT);
        ends.forEach((partition, end) -> {
            OffsetAndTimestamp first = recent.get(partition);
            consumer.seek(partition, first == null ? end : first.offset());
        });
    }
}

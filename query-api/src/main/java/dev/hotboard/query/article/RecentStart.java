package dev.hotboard.query.article;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.TopicPartition;

/** Starts each assigned partition a short time back, so that no offset is stored and no backlog is ever worked off. */
final class RecentStart implements ConsumerRebalanceListener {
    private static final Duration TIMEOUT = Duration.ofSeconds(5);

    private final Consumer<?, ?> consumer;
    private final Duration back;
    private final Clock clock;
    private volatile boolean joined;

    RecentStart(Consumer<?, ?> consumer, Duration back, Clock clock) {
        this.consumer = consumer;
        this.back = back;
        this.clock = clock;
    }

    boolean hasJoined() {
        return joined;
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        try {
            long since = clock.instant().minus(back).toEpochMilli();
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions, TIMEOUT);
            Map<TopicPartition, OffsetAndTimestamp> recent =
                    consumer.offsetsForTimes(partitions.stream().collect(toMap(identity(), any -> since)), TIMEOUT);
            ends.forEach((partition, end) -> {
                OffsetAndTimestamp first = recent.get(partition);
                consumer.seek(partition, first == null ? end : first.offset());
            });
        } finally {
            // After a failure the consumer starts at the end, and what it missed expires.
            joined = true;
        }
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {}
}

package dev.hotboard.query.article;

import dev.hotboard.plumbing.kafka.Rewind;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.common.TopicPartition;

/** Starts each assigned partition a short time back, so that no offset is stored and no backlog is ever worked off. */
final class RecentStart implements ConsumerRebalanceListener {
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
            Rewind.to(clock.instant().minus(back), consumer, partitions);
        } finally {
            // After a failure the consumer starts at the end, and what it missed expires.
            joined = true;
        }
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {}
}

package dev.hotboard.projection;

import java.util.Collection;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** A compacted topic, and what its records become in Redis. */
interface TopicProjection {
    /** {@link RedisKeys#LISTS} or {@link RedisKeys#TALLIES}. */
    String name();

    String topic();

    /**
     * Adds the records, of which no two have the same key, to the batch.
     *
     * @return what to do once the batch has brought a filled Redis up to date
     */
    Runnable translate(Collection<ConsumerRecord<byte[], byte[]>> records, RedisBatch batch);
}

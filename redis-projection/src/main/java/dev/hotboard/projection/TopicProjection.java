package dev.hotboard.projection;

import java.nio.ByteBuffer;
import java.util.Map;

/** A compacted topic, and what its records become in Redis. */
interface TopicProjection {
    /** {@link RedisKeys#LISTS} or {@link RedisKeys#TALLIES}. */
    String name();

    String topic();

    /**
     * Adds the rows to the batch. One without bytes is a removal.
     *
     * @return what to do once the batch has brought a filled Redis up to date
     */
    Runnable translate(Map<ByteBuffer, byte[]> rows, RedisBatch batch);
}

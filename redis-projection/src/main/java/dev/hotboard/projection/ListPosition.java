package dev.hotboard.projection;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.UnifiedJedis;

/**
 * How far the lists in Redis have followed one partition of the events.
 *
 * @param offset that of the first event that they may lack
 * @param isExact false while they are in the middle of a transaction, and so have some later events too
 */
public record ListPosition(long offset, boolean isExact) {
    /** One for each partition; none while Redis is empty. */
    public static List<ListPosition> readAll(UnifiedJedis redis) {
        String progress = RedisKeys.progress(RedisKeys.LISTS);
        int partitions = Integer.parseInt(
                Objects.toString(redis.hmget(progress, "partitions").get(0), "0"));
        try (AbstractPipeline pipeline = redis.pipelined()) {
            List<Response<Map<String, String>>> positions = IntStream.range(0, partitions)
                    .mapToObj(partition -> pipeline.hgetAll(RedisKeys.position(RedisKeys.LISTS, partition)))
                    .toList();
            pipeline.sync();
            return positions.stream().map(position -> of(position.get())).toList();
        }
    }

    private static ListPosition of(Map<String, String> fields) {
        long committed = Long.parseLong(fields.getOrDefault("offset", "0"));
        long early = Long.parseLong(fields.getOrDefault("early", "0"));
        return new ListPosition(
                Math.max(committed, early),
                !RedisBatch.NO_BASE.equals(fields.getOrDefault("base", RedisBatch.NO_BASE)));
    }
}

package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Topics;
import dev.hotboard.lists.PartitionStatus;
import dev.hotboard.rules.Generation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.UnifiedJedis;

/**
 * How far the lists or the tallies have been copied to Redis, and what the partitions say there.
 *
 * @param installation empty while nothing has been copied
 * @param isFilled whether every partition has been copied to its end since Redis was new or wiped
 * @param served the highest version that any partition knows to be served
 */
public record CopyProgress(
        String installation, boolean isFilled, long served, int partitions, Map<Integer, PartitionStatus> statuses) {
    private static final String STATUS = "status:";

    /** That of the lists, and then that of the tallies. */
    public static List<CopyProgress> readBoth(UnifiedJedis redis) {
        try (AbstractPipeline pipeline = redis.pipelined()) {
            Supplier<CopyProgress> lists = ask(pipeline, RedisKeys.LISTS);
            Supplier<CopyProgress> tallies = ask(pipeline, RedisKeys.TALLIES);
            pipeline.sync();
            return List.of(lists.get(), tallies.get());
        }
    }

    /** The next offset to copy from each partition of the topics of the lists and the tallies. */
    public static Map<TopicPartition, Long> offsets(UnifiedJedis redis, Topics topics, int partitions) {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        for (String projection : List.of(RedisKeys.LISTS, RedisKeys.TALLIES)) {
            Map<String, String> fields = redis.hgetAll(RedisKeys.progress(projection));
            for (int partition = 0; partition < partitions; partition++) {
                offsets.put(
                        new TopicPartition(topics.named("ranker-" + projection + "-changelog"), partition),
                        Long.valueOf(fields.getOrDefault("offset:" + partition, "0")));
            }
        }
        return offsets;
    }

    /** How many records of the events topic both the lists and the tallies in Redis have been committed with. */
    public static long recordsCopied(UnifiedJedis redis) {
        int partitions =
                Integer.parseInt(Objects.toString(redis.hget(RedisKeys.progress(RedisKeys.LISTS), "partitions"), "0"));
        return Stream.of(RedisKeys.LISTS, RedisKeys.TALLIES)
                .mapToLong(projection -> IntStream.range(0, partitions)
                        .mapToObj(partition -> redis.hget(RedisKeys.position(projection, partition), "offset"))
                        .mapToLong(offset -> offset == null ? 0 : Long.parseLong(offset))
                        .sum())
                .min()
                .orElseThrow();
    }

    /** The answer is there once the pipeline has been synced. */
    static Supplier<CopyProgress> ask(AbstractPipeline pipeline, String projection) {
        Response<Map<byte[], byte[]>> hash =
                pipeline.hgetAll(RedisKeys.progress(projection).getBytes(UTF_8));
        return () -> of(hash.get());
    }

    private static CopyProgress of(Map<byte[], byte[]> hash) {
        Map<String, String> fields = new HashMap<>();
        Map<Integer, PartitionStatus> statuses = new HashMap<>();
        hash.forEach((key, value) -> {
            String field = new String(key, UTF_8);
            if (field.startsWith(STATUS)) {
                statuses.put(Integer.valueOf(field.substring(STATUS.length())), PartitionStatus.read(value));
            } else {
                fields.put(field, new String(value, UTF_8));
            }
        });
        return new CopyProgress(
                fields.getOrDefault("installation", ""),
                fields.containsKey(RedisKeys.FILLED),
                Long.parseLong(fields.getOrDefault("served", "0")),
                Integer.parseInt(fields.getOrDefault("partitions", "0")),
                statuses);
    }

    /** From 0 to 1: how much of the history the partitions have counted under that version. */
    public double shareCounted(long version) {
        int percent = statuses.values().stream()
                .mapToInt(status -> status.percentOf(version))
                .sum();
        return partitions == 0 ? 0 : (double) percent / PartitionStatus.COUNTED / partitions;
    }

    public boolean hasCounted(int partition, long version) {
        PartitionStatus status = statuses.get(partition);
        return status != null && status.percentOf(version) == PartitionStatus.COUNTED;
    }

    /** Whether Redis holds that generation whole, and no later one has taken its place. */
    public boolean holds(long version) {
        return isFilled && served <= version && (version == Generation.RELEASED || shareCounted(version) == 1);
    }

    /** The minute that every partition's lists have reached. */
    long asOf(long version) {
        return statuses.values().stream()
                .flatMap(status -> Stream.ofNullable(status.generations().get(version)))
                .mapToLong(PartitionStatus.Standing::asOf)
                .min()
                .orElse(0);
    }
}

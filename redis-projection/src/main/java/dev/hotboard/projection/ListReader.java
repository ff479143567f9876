package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.RankingRules;
import java.util.List;
import java.util.stream.IntStream;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.UnifiedJedis;

/** Reads lists from Redis, in one round trip a call. Safe for many threads; Jedis's exceptions pass through. */
public final class ListReader {
    private static final String PROGRESS = RedisKeys.progress(RedisKeys.LISTS);

    private final UnifiedJedis redis;
    private final RankingRules rules;

    public ListReader(UnifiedJedis redis, RankingRules rules) {
        this.redis = redis;
        this.rules = rules;
    }

    public StoredList read(ListId list) {
        return readAll(List.of(list)).get(0);
    }

    /** The lists, in the order in which they were asked for. */
    public List<StoredList> readAll(List<ListId> lists) {
        try (AbstractPipeline pipeline = redis.pipelined()) {
            // A pipeline is not atomic: a refill can end, or a wipe happen, in the middle of it.
            Response<Boolean> filledBefore = pipeline.hexists(PROGRESS, RedisKeys.FILLED);
            List<Response<List<byte[]>>> parts = lists.stream()
                    .map(list -> pipeline.hvals(RedisKeys.list(list).getBytes(UTF_8)))
                    .toList();
            Response<Boolean> filledAfter = pipeline.hexists(PROGRESS, RedisKeys.FILLED);
            pipeline.sync();
            boolean filled = filledBefore.get() && filledAfter.get();
            return IntStream.range(0, lists.size())
                    .mapToObj(i ->
                            new StoredList(lists.get(i), rules, parts.get(i).get(), filled))
                    .toList();
        }
    }
}

package dev.hotboard.projection;

import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Tally;
import dev.hotboard.ranking.TallyFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.UnifiedJedis;

/**
 * Reads articles' tallies from Redis, in one round trip a call. Tallies follow the lists by a fraction of a second, and
 * by more while the ranker works off a backlog. Safe for many threads; Jedis's exceptions pass through.
 */
public final class TallyReader {
    private static final String PROGRESS = RedisKeys.progress(RedisKeys.TALLIES);

    private final UnifiedJedis redis;
    private final RankingRules rules;

    public TallyReader(UnifiedJedis redis, RankingRules rules) {
        this.redis = redis;
        this.rules = rules;
    }

    public StoredTallies read(List<String> articleIds) {
        try (AbstractPipeline pipeline = redis.pipelined()) {
            Response<Boolean> filledBefore = pipeline.hexists(PROGRESS, RedisKeys.FILLED);
            Map<String, Response<byte[]>> values = new HashMap<>();
            articleIds.forEach(id -> values.put(id, pipeline.get(RedisKeys.tally(id))));
            Response<Boolean> filledAfter = pipeline.hexists(PROGRESS, RedisKeys.FILLED);
            pipeline.sync();
            Map<String, Tally> tallies = new HashMap<>();
            values.forEach((id, value) -> {
                if (value.get() != null) {
                    tallies.put(id, TallyFormat.read(id, value.get(), rules));
                }
            });
            return new StoredTallies(tallies, filledBefore.get() && filledAfter.get());
        }
    }
}

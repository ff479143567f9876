package dev.hotboard.projection;

import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.Formats;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.ranking.RankingRules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.UnifiedJedis;

/**
 * Reads articles' facts and counts from Redis, in one round trip a call. They follow the lists by a fraction of a second,
 * and by more while the ranker works off a backlog. Safe for many threads; Jedis's exceptions pass through.
 */
public final class ArticleReader {
    private final UnifiedJedis redis;
    private final OpeningBalance.Origin origin;

    /** @param settings the reader's own, for tallies that are still as the first release wrote them */
    public ArticleReader(UnifiedJedis redis, RankingRules settings) {
        this.redis = redis;
        this.origin = new OpeningBalance.Origin(settings.zone(), settings.halfLife(), 0, 0);
    }

    public StoredArticles read(List<String> articleIds) {
        try (AbstractPipeline pipeline = redis.pipelined()) {
            Supplier<CopyProgress> before = CopyProgress.ask(pipeline, RedisKeys.TALLIES);
            Map<String, Response<byte[]>> values = new HashMap<>();
            articleIds.forEach(id -> values.put(id, pipeline.get(RedisKeys.tally(id))));
            Supplier<CopyProgress> after = CopyProgress.ask(pipeline, RedisKeys.TALLIES);
            pipeline.sync();
            Map<String, ArticleSummary> summaries = new HashMap<>();
            values.forEach((id, answer) -> {
                byte[] value = answer.get();
                if (value != null) {
                    summaries.put(
                            id,
                            Formats.isReleased(value)
                                    ? ArticleSummary.readReleased(value, origin)
                                    : ArticleSummary.read(value));
                }
            });
            return new StoredArticles(summaries, before.get(), after.get());
        }
    }
}

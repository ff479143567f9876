package dev.hotboard.board.view;

import dev.hotboard.plumbing.redis.RedisScript;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.UnifiedJedis;

/** The view counts in Redis. They are totals, not increments, so saving one twice changes nothing. */
final class ViewCounters {
    private static final String PREFIX = "hotboard:views:v1:";
    private static final String UNSAVED = PREFIX + "unsaved";
    private static final String VIEWER_TTL = millis(Duration.ofMinutes(10));
    private static final String UNSAVED_TTL = millis(Duration.ofDays(7));

    /** Longer than any request that read MySQL's count before the save. */
    private static final String SAVED_TTL = millis(Duration.ofMinutes(10));

    private static final RedisScript COUNT = RedisScript.load(ViewCounters.class, "count.lua");
    private static final RedisScript SETTLE = RedisScript.load(ViewCounters.class, "settle.lua");

    record Outcome(long views, boolean counted) {}

    /** An article's total and the time of its latest view; both are 0 if Redis has lost the counter. */
    record Total(long articleId, long views, Instant at) {}

    private final UnifiedJedis redis;

    ViewCounters(UnifiedJedis redis) {
        this.redis = redis;
    }

    Outcome count(long articleId, String viewer, long savedViews, Instant now) {
        List<?> answer = (List<?>) COUNT.run(
                redis,
                List.of(counter(articleId), PREFIX + "seen:" + articleId + ":" + viewer, UNSAVED),
                List.of(
                        Long.toString(articleId),
                        Long.toString(savedViews),
                        Long.toString(now.toEpochMilli()),
                        VIEWER_TTL,
                        UNSAVED_TTL));
        return new Outcome((Long) answer.get(0), answer.get(1).equals(1L));
    }

    long views(long articleId) {
        return number(redis.hget(counter(articleId), "views"));
    }

    /** The articles that have waited longest. */
    List<Total> unsaved(int limit) {
        List<String> articles = redis.zrange(UNSAVED, 0, limit - 1L);
        Map<Long, Response<List<String>>> counters = new LinkedHashMap<>();
        try (AbstractPipeline pipeline = redis.pipelined()) {
            articles.stream()
                    .map(Long::valueOf)
                    .forEach(id -> counters.put(id, pipeline.hmget(counter(id), "views", "at")));
        }
        List<Total> totals = new ArrayList<>();
        counters.forEach((id, fields) -> totals.add(new Total(
                id,
                number(fields.get().get(0)),
                Instant.ofEpochMilli(number(fields.get().get(1))))));
        return totals;
    }

    void markSaved(List<Total> totals) {
        List<String> keys = new ArrayList<>(List.of(UNSAVED));
        List<String> arguments = new ArrayList<>(List.of(SAVED_TTL));
        for (Total total : totals) {
            keys.add(counter(total.articleId()));
            arguments.add(Long.toString(total.articleId()));
            arguments.add(Long.toString(total.views()));
        }
        SETTLE.run(redis, keys, arguments);
    }

    private static String counter(long articleId) {
        return PREFIX + "count:" + articleId;
    }

    private static long number(@Nullable String digits) {
        return digits == null ? 0 : Long.parseLong(digits);
    }

    private static String millis(Duration time) {
        return Long.toString(time.toMillis());
    }
}

package dev.hotboard.board.article;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.params.ZAddParams;
import redis.clients.jedis.params.ZRangeParams;

/** The sorted set {@code event:open}: the ids of READY articles by due millisecond. MySQL has the last word. */
final class Schedule {
    private static final String KEY = "event:open";

    private final UnifiedJedis redis;

    /** As the last tick found it. Requests do not wait for a Redis that is known to be down. */
    private volatile boolean answers = true;

    Schedule(UnifiedJedis redis) {
        this.redis = redis;
    }

    List<String> due(Instant now, int limit) {
        try {
            ZRangeParams range = ZRangeParams.zrangeByScoreParams(0, (double) now.toEpochMilli());
            List<String> members = redis.zrange(KEY, range.limit(0, limit));
            answers = true;
            return members;
        } catch (JedisException down) {
            answers = false;
            throw down;
        }
    }

    /** Returns how many entries were missing or wrong. */
    long add(List<Due> entries) {
        Map<String, Double> scores = entries.stream()
                .collect(Collectors.toMap(due -> Long.toString(due.articleId()), due ->
                        (double) due.at().toEpochMilli()));
        return scores.isEmpty()
                ? 0
                : redis.zadd(KEY, scores, ZAddParams.zAddParams().ch());
    }

    void remove(List<String> members) {
        redis.zrem(KEY, members.toArray(String[]::new));
    }

    /** If this fails, the refill adds the entry. */
    void tryToAdd(Due due) {
        attempt(() -> add(List.of(due)));
    }

    /** If this fails, the entry goes when it is due. */
    void tryToCancel(long articleId) {
        attempt(() -> remove(List.of(Long.toString(articleId))));
    }

    private void attempt(Runnable command) {
        try {
            if (answers) {
                command.run();
            }
        } catch (JedisException down) {
            answers = false;
        }
    }
}

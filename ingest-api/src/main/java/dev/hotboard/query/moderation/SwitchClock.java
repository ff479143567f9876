package dev.hotboard.query.moderation;

import dev.hotboard.plumbing.redis.RedisScript;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import redis.clients.jedis.UnifiedJedis;

/** Dates events of which the latest holds, so that each follows those of every instance, whatever their clocks say. */
record SwitchClock(UnifiedJedis redis) {
    private static final RedisScript NEXT_TIME = RedisScript.load(SwitchClock.class, "next-time.lua");
    /** Far longer than any two clocks may differ. */
    private static final Duration REMEMBERED = Duration.ofHours(1);

    Instant forArticle(String id, long earliestMillis) {
        return next("hotboard:hidden-at:v1:" + id, earliestMillis);
    }

    Instant forUsers(long earliestMillis) {
        return next("hotboard:hidden-at:v1:", earliestMillis);
    }

    private Instant next(String key, long earliest) {
        return Instant.ofEpochMilli((Long) NEXT_TIME.run(
                redis, List.of(key), List.of(Long.toString(earliest), Long.toString(REMEMBERED.toSeconds()))));
    }
}

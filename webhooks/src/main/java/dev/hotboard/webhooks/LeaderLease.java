package dev.hotboard.webhooks;

import java.time.Duration;
import java.util.UUID;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.SetParams;

/**
 * Chooses the one instance that calls the webhooks. Two that both believe it for a moment can at worst send a message
 * twice under the same id, so the steps here need not be atomic.
 */
final class LeaderLease {
    private static final String KEY = "hotboard:webhooks:v1:leader";
    private static final Duration TERM = Duration.ofSeconds(10);

    private final UnifiedJedis redis;
    private final String holder = UUID.randomUUID().toString();

    LeaderLease(UnifiedJedis redis) {
        this.redis = redis;
    }

    /** Takes or renews the lease, and tells whether this instance has it. */
    boolean hold() {
        return redis.set(KEY, holder, SetParams.setParams().nx().px(TERM.toMillis())) != null
                || (holder.equals(redis.get(KEY)) && redis.pexpire(KEY, TERM.toMillis()) == 1);
    }

    void release() {
        if (holder.equals(redis.get(KEY))) {
            redis.del(KEY);
        }
    }
}

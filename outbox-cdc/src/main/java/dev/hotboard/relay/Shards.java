package dev.hotboard.relay;

import dev.hotboard.plumbing.redis.RedisScript;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;

/** Splits the shards among the living relays. In doubt an instance takes them all, since duplicates are harmless. */
final class Shards {
    private static final Logger LOG = LoggerFactory.getLogger(Shards.class);
    private static final RedisScript PING = RedisScript.load(Shards.class, "ping.lua");

    private final UnifiedJedis redis;
    private final String instance;
    private final RelayConfig config;
    private final String key;
    private volatile ShardSet mine;

    Shards(UnifiedJedis redis, String group, String instance, RelayConfig config, MeterRegistry meters) {
        this.redis = redis;
        this.instance = instance;
        this.config = config;
        // Instances that disagree on the count form separate groups, each of which covers every row.
        this.key = "hotboard:relay:v1:members:" + config.shards() + (group.isEmpty() ? "" : ":" + group);
        this.mine = ShardSet.all(config.shards());
        Gauge.builder("hotboard.relay.shards", () -> mine.shards().size()).register(meters);
    }

    ShardSet mine() {
        return mine;
    }

    /** An instance whose poller fails leaves the group, or it would keep its shards from those that can deliver. */
    void ping(boolean pollerWorks) {
        ShardSet share = ShardSet.all(config.shards());
        try {
            if (pollerWorks) {
                String expiry = Long.toString(config.memberExpiry().toMillis());
                List<String> members = ((List<?>) PING.run(redis, List.of(key), List.of(instance, expiry)))
                        .stream().map(Object::toString).sorted().toList();
                share = ShardSet.dealt(config.shards(), members.indexOf(instance), members.size());
            } else {
                redis.zrem(key, instance);
            }
        } finally {
            mine = share;
        }
    }

    void leave() {
        try {
            redis.zrem(key, instance);
        } catch (JedisException unreachable) {
            LOG.debug("The others take this relay's shards when its heartbeat expires", unreachable);
        }
    }
}

package dev.hotboard.app.gateway;

import dev.hotboard.app.settings.Upstream;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;

/**
 * Where services tell gateways their addresses: a sorted set in Redis of {@code ROLE URL}, scored by the time of the
 * last heartbeat.
 */
public record InstanceDirectory(UnifiedJedis redis, Monitor monitor) {
    private static final String KEY = "hotboard:v1:instances";
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    /** Generous, as machines' clocks differ; gateways probe each entry before they use it. */
    private static final Duration FORGOTTEN_AFTER = Duration.ofSeconds(30);

    /** Announces this instance until the result is closed. */
    public AutoCloseable announce(Set<String> roles, URI url) {
        String[] entries = roles.stream().map(role -> role + " " + url).toArray(String[]::new);
        PeriodicJob heartbeat = PeriodicJob.start("announce", HEARTBEAT, monitor, () -> {
            long now = monitor.clock().millis();
            redis.zadd(KEY, Arrays.stream(entries).collect(Collectors.toMap(entry -> entry, entry -> (double) now)));
            redis.zremrangeByScore(KEY, 0, (double) (now - FORGOTTEN_AFTER.toMillis()));
            redis.pexpire(KEY, FORGOTTEN_AFTER.toMillis());
        });
        return () -> {
            heartbeat.close();
            try {
                redis.zrem(KEY, entries);
            } catch (JedisException away) {
                // The entries expire by themselves.
            }
        };
    }

    /** The announced instances. */
    public List<Upstream> list() {
        return redis.zrange(KEY, 0, -1).stream()
                .map(entry -> entry.split(" ", 2))
                .map(parts -> new Upstream(parts[0], URI.create(parts[1])))
                .toList();
    }
}

package dev.hotboard.plumbing.redis;

import java.net.URI;
import java.time.Duration;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.util.JedisURIHelper;

/** Opens pooled Redis clients that fail within a request's patience. Opening does not need the server to be up. */
public final class RedisPool {
    private static final int CONNECTIONS = 64;

    private RedisPool() {}

    public static RedisClient open(URI given) {
        URI url = withPort(given);
        ConnectionPoolConfig pool = new ConnectionPoolConfig();
        pool.setMaxTotal(CONNECTIONS);
        pool.setMaxIdle(CONNECTIONS);
        pool.setMaxWait(Duration.ofSeconds(1));
        // Finds the connections that a restart of Redis broke before requests do.
        pool.setTimeBetweenEvictionRuns(Duration.ofSeconds(1));
        pool.setJmxEnabled(false);
        return RedisClient.builder()
                .hostAndPort(JedisURIHelper.getHostAndPort(url))
                .clientConfig(DefaultJedisClientConfig.builder(url)
                        .resp2()
                        .timeoutMillis(1_500)
                        .build())
                .poolConfig(pool)
                .build();
    }

    /** Jedis refuses a URL that leaves out the usual port. */
    static URI withPort(URI url) {
        return url.getPort() >= 0
                ? url
                : URI.create(url.toString().replaceFirst("(//[^/?#]*[^/?#:]):?", "$1:" + Protocol.DEFAULT_PORT));
    }
}

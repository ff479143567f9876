package dev.hotboard.plumbing.redis;

import dev.hotboard.plumbing.net.ServerUrl;
import java.net.URI;
import java.time.Duration;
import redis.clients.jedis.ClientSetInfoConfig;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.RedisClient;

/** Opens pooled Redis clients that fail within a request's patience. Opening does not need the server to be up. */
public final class RedisPool {
    private static final int CONNECTIONS = 64;

    private RedisPool() {}

    public static RedisClient open(URI given) {
        ServerUrl url = new ServerUrl(given);
        ConnectionPoolConfig pool = new ConnectionPoolConfig();
        pool.setMaxTotal(CONNECTIONS);
        pool.setMaxIdle(CONNECTIONS);
        pool.setMaxWait(Duration.ofSeconds(1));
        // Finds the connections that a restart of Redis broke before requests do.
        pool.setTimeBetweenEvictionRuns(Duration.ofSeconds(1));
        pool.setJmxEnabled(false);
        return RedisClient.builder()
                .hostAndPort(url.host(), url.portOr(Protocol.DEFAULT_PORT))
                .clientConfig(DefaultJedisClientConfig.builder(url.withPlaceholderHost(Protocol.DEFAULT_PORT))
                        // One command fewer for an ACL to allow, and Redis 7.0 cannot name it in one.
                        .clientSetInfoConfig(ClientSetInfoConfig.DISABLED)
                        .resp2()
                        .timeoutMillis(1_500)
                        .build())
                .poolConfig(pool)
                .build();
    }
}

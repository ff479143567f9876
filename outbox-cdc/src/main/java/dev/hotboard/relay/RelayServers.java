package dev.hotboard.relay;

import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import redis.clients.jedis.UnifiedJedis;

/**
 * A relay's connections. They stay the caller's to close.
 *
 * @param binlog where the tail opens its own connections to the same database
 */
public record RelayServers(Database database, MySqlLogin binlog, EventPublisher publisher, UnifiedJedis redis) {
    /** Enough for the relay's threads that run statements. */
    public static final int MYSQL_CONNECTIONS = 4;
}

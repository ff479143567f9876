package dev.hotboard.relay;

import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.time.Duration;
import java.util.Optional;

/**
 * The right to tail the binlog: one row that expires by MySQL's clock, so that a frozen holder loses it just as a dead
 * one does. Each renewal reaches the holder's own tail through the binlog, and is its heartbeat.
 */
final class Lease implements AutoCloseable {
    static final String TABLE = "hotboard_relay_lease";

    private final String instance;
    private final long termMicros;
    private Database database;

    Lease(MySqlLogin login, String instance, Duration term) {
        this.database = Database.forRequests(login, 1);
        this.instance = instance;
        this.termMicros = term.toNanos() / 1_000;
    }

    /** Takes or renews the lease, unless another instance holds it. */
    boolean hold() {
        return RelayStatements.run(
                database,
                handle -> handle.execute("""
                        UPDATE hotboard_relay_lease
                        SET holder = ?, expires_at = UTC_TIMESTAMP(3) + INTERVAL ? MICROSECOND
                        WHERE id = 1 AND (holder = ? OR expires_at <= UTC_TIMESTAMP(3))
                        """, instance, termMicros, instance) > 0
                        || handle.execute("""
                        INSERT IGNORE INTO hotboard_relay_lease (id, holder, expires_at)
                        VALUES (1, ?, UTC_TIMESTAMP(3) + INTERVAL ? MICROSECOND)
                        """, instance, termMicros) > 0);
    }

    /** Another instance's valid claim, as text that changes with each renewal. */
    Optional<String> rivalClaim() {
        return database.run(
                handle -> handle.select("""
                        SELECT CONCAT(holder, expires_at) FROM hotboard_relay_lease
                        WHERE id = 1 AND holder <> ? AND expires_at > UTC_TIMESTAMP(3)
                        """, instance).mapTo(String.class).findOne());
    }

    void release() {
        RelayStatements.run(
                database,
                handle -> handle.execute(
                        "UPDATE hotboard_relay_lease SET expires_at = UTC_TIMESTAMP(3) WHERE id = 1 AND holder = ?",
                        instance));
    }

    /** A session keeps the binlog settings that it began with, so only a new one's heartbeats follow a repair. */
    void reconnect() {
        database.close();
        database = Database.forRequests(database.login(), 1);
    }

    @Override
    public void close() {
        database.close();
    }
}

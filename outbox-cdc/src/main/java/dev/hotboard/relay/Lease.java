package dev.hotboard.relay;

import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.time.Duration;
import java.util.Optional;

/**
 * The right to tail the log: one row that expires by the database's clock, so that a frozen holder loses it just as a dead
 * one does. Each renewal reaches the holder's own tail through the log, and is its heartbeat.
 */
final class Lease implements AutoCloseable {
    static final String TABLE = "hotboard_relay_lease";

    private final String instance;
    private final long termMicros;
    private final String now;
    private Database database;

    Lease(MySqlLogin login, String instance, Duration term) {
        this.database = Database.forRequests(login, 1);
        this.instance = instance;
        this.now = login.isPostgres() ? "now()" : "UTC_TIMESTAMP(3)";
        this.termMicros = term.toNanos() / 1_000;
    }

    /** Takes or renews the lease, unless another instance holds it. */
    boolean hold() {
        String expiry = now + (database.isPostgres() ? " + ? * INTERVAL '1 microsecond'" : " + INTERVAL ? MICROSECOND");
        String renew = "UPDATE " + TABLE + " SET holder = ?, expires_at = " + expiry
                + " WHERE id = 1 AND (holder = ? OR expires_at <= " + now + ")";
        String row = "INTO " + TABLE + " (id, holder, expires_at) VALUES (1, ?, " + expiry + ")";
        String take = database.isPostgres() ? "INSERT " + row + " ON CONFLICT DO NOTHING" : "INSERT IGNORE " + row;
        return RelayStatements.run(
                database,
                handle -> handle.execute(renew, instance, termMicros, instance) > 0
                        || handle.execute(take, instance, termMicros) > 0);
    }

    /** Another instance's valid claim, as text that changes with each renewal. */
    Optional<String> rivalClaim() {
        String query = "SELECT CONCAT(holder, expires_at) FROM " + TABLE
                + " WHERE id = 1 AND holder <> ? AND expires_at > " + now;
        return database.run(
                handle -> handle.select(query, instance).mapTo(String.class).findOne());
    }

    void release() {
        String expire = "UPDATE " + TABLE + " SET expires_at = " + now + " WHERE id = 1 AND holder = ?";
        RelayStatements.run(database, handle -> handle.execute(expire, instance));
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

package dev.hotboard.localstack.testing;

import java.net.URI;

/**
 * Real servers for integration tests: containers where Docker answers, local processes elsewhere.
 * {@code -Dhotboard.test.servers=local} or {@code =containers} chooses. Each server starts when it is first asked for.
 */
public interface TestServers extends AutoCloseable {
    /** The JVM's common servers, which stop when it exits. Tests must not stop or close them. */
    static TestServers shared() {
        return LazyServers.SHARED;
    }

    /** Servers of the caller's own, for tests that stop them. */
    static TestServers dedicated() {
        return new LazyServers();
    }

    /** A new, empty database. */
    MySqlAccess newDatabase();

    /** A new, empty database on PostgreSQL, which has {@code wal_level=logical}. */
    PostgresAccess newPostgresDatabase();

    /** An empty logical database, as {@code redis://:password@host:port/N}. Channels are common to all of them. */
    URI newRedis();

    /** The value for {@code bootstrap.servers}. The broker creates no topic by itself. */
    String kafkaServers();

    ServerHandle.Killable mysql();

    ServerHandle.Killable postgres();

    ServerHandle.Killable redis();

    ServerHandle kafka();

    /** Ends the servers and deletes their data. */
    @Override
    void close();
}

package dev.hotboard.plumbing.sql;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.DriverManager;
import java.time.Duration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;

/** Connections that are all set alike. */
final class Pool implements AutoCloseable {
    private static final int LOGIN_SECONDS = 60;

    private final HikariDataSource connections;
    private final Jdbi jdbi;

    private Pool(HikariConfig config) {
        this.connections = new HikariDataSource(config);
        // Hikari has just made its 3 s the whole JVM's limit for a login, which fails migrations on a busy machine.
        DriverManager.setLoginTimeout(LOGIN_SECONDS);
        this.jdbi = Jdbi.create(connections);
        // Bound values are users' text, emails and password hashes: they stay out of exceptions, and so out of logs.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
    }

    static Pool forStatements(MySqlLogin login, int size, Duration patience) {
        HikariConfig config = common(login, size, patience);
        config.setMinimumIdle(1);
        return new Pool(config);
    }

    /** Connects at its first use. Transactions repeat a few statements, so the server keeps those parsed. */
    static Pool forTransactions(MySqlLogin login, int size, Duration patience) {
        HikariConfig config = common(login, size, patience);
        config.setMinimumIdle(0);
        config.setAutoCommit(false);
        if (login.isPostgres()) {
            return new Pool(config);
        }
        // MySQL must give up first: a session whose client has left goes on waiting, and keeps the locks it has.
        config.setConnectionInitSql("SET innodb_lock_wait_timeout = " + patience.toSeconds() / 2);
        config.addDataSourceProperty("useServerPrepStmts", "true");
        return new Pool(config);
    }

    private static HikariConfig common(MySqlLogin login, int size, Duration patience) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(login.url());
        config.setUsername(login.user());
        config.setPassword(login.password());
        config.setDataSourceProperties(SessionSettings.of(login));
        config.setMaximumPoolSize(size);
        config.setInitializationFailTimeout(-1);
        config.setConnectionTimeout(3_000);
        config.setValidationTimeout(1_000);
        // No gap locks, so first writes to neighbouring keys do not deadlock.
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        if (login.isPostgres()) {
            config.addDataSourceProperty("connectTimeout", "2");
            config.addDataSourceProperty("socketTimeout", Long.toString(patience.toSeconds()));
            // The server must give up first, or the session of a client that has left goes on waiting.
            config.setConnectionInitSql("SET TIME ZONE 'UTC'; SET lock_timeout = " + patience.toMillis() / 2);
            config.setIsolateInternalQueries(true);
            return config;
        }
        config.addDataSourceProperty("connectTimeout", "2000");
        config.addDataSourceProperty("socketTimeout", Long.toString(patience.toMillis()));
        config.addDataSourceProperty("connectionTimeZone", "+00:00");
        config.addDataSourceProperty("forceConnectionTimeZoneToSession", "true");
        config.addDataSourceProperty("useLocalSessionState", "true");
        config.addDataSourceProperty("cachePrepStmts", "true");
        config.addDataSourceProperty("prepStmtCacheSqlLimit", "1024");
        config.addDataSourceProperty("rewriteBatchedStatements", "true");
        return config;
    }

    Handle open() {
        return jdbi.open();
    }

    @Override
    public void close() {
        connections.close();
    }
}

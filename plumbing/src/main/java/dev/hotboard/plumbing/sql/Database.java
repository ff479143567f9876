package dev.hotboard.plumbing.sql;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.hotboard.plumbing.health.Causes;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;

/** A pool of MySQL connections in UTC and at READ COMMITTED. Opening it does not need the server to be up. */
public final class Database implements AutoCloseable {
    private static final int DUPLICATE_KEY = 1062;
    private static final int COMMAND_DENIED = 1142;
    private static final int DEADLOCK = 1213;
    private static final int MAX_ATTEMPTS = 8;
    private static final int LOGIN_SECONDS = 60;

    private final MySqlLogin login;
    private final HikariDataSource pool;
    private final Jdbi jdbi;

    private Database(MySqlLogin login, int connections, Duration patience) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(login.url());
        config.setUsername(login.user());
        config.setPassword(login.password());
        config.setMaximumPoolSize(connections);
        config.setMinimumIdle(1);
        config.setInitializationFailTimeout(-1);
        config.setConnectionTimeout(3_000);
        config.setValidationTimeout(1_000);
        // No gap locks, so first writes to neighbouring keys do not deadlock.
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        config.addDataSourceProperty("connectTimeout", "2000");
        config.addDataSourceProperty("socketTimeout", Long.toString(patience.toMillis()));
        config.addDataSourceProperty("connectionTimeZone", "+00:00");
        config.addDataSourceProperty("forceConnectionTimeZoneToSession", "true");
        config.addDataSourceProperty("useLocalSessionState", "true");
        config.addDataSourceProperty("cachePrepStmts", "true");
        config.addDataSourceProperty("rewriteBatchedStatements", "true");
        this.login = login;
        this.pool = new HikariDataSource(config);
        // Hikari has just made its 3 s the whole JVM's limit for a login, which fails migrations on a busy machine.
        DriverManager.setLoginTimeout(LOGIN_SECONDS);
        this.jdbi = Jdbi.create(pool);
        // Bound values are users' text, emails and password hashes: they stay out of exceptions, and so out of logs.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
    }

    /** A pool that gives up on a silent server in time to answer a request with a 503. */
    public static Database forRequests(MySqlLogin login, int connections) {
        return new Database(login, connections, Duration.ofSeconds(4));
    }

    /** A small pool for statements that may run for minutes. */
    public static Database forLongQueries(MySqlLogin login) {
        return new Database(login, 2, Duration.ofMinutes(30));
    }

    public MySqlLogin login() {
        return login;
    }

    /** Runs statements that each commit by themselves. */
    public <T> T run(Function<Handle, T> work) {
        try (Handle handle = jdbi.open()) {
            return work.apply(handle);
        }
    }

    /** Commits the work, or rolls it back if it throws. After a deadlock all of it runs again. */
    public <T> T inTransaction(Function<Handle, T> work) {
        for (int attempt = 1; ; attempt++) {
            try {
                return run(handle -> handle.inTransaction(work::apply));
            } catch (RuntimeException failure) {
                if (attempt == MAX_ATTEMPTS || !hasErrorCode(failure, DEADLOCK)) {
                    throw failure;
                }
            }
        }
    }

    /** {@link #inTransaction} for work without a result. */
    public void useTransaction(Consumer<Handle> work) {
        inTransaction(handle -> {
            work.accept(handle);
            return true;
        });
    }

    /**
     * Applies the scripts in the resource folder {@code db/PART}. Each part has its own history table, so a database
     * holds only the parts that run against it, beside tables that belong to others.
     */
    public void migrate(String part) {
        // Flyway's own lock does not cover its choice between a new history and a baseline. This one ends with the
        // session.
        try (Handle lock = Jdbi.open(login.url(), login.user(), login.password())) {
            lock.execute("DO GET_LOCK(CONCAT('hotboard-migrate-', MD5(DATABASE())), -1)");
            runFlyway(part);
        }
    }

    private void runFlyway(String part) {
        Flyway.configure()
                .dataSource(login.url(), login.user(), login.password())
                .locations("classpath:db/" + part)
                .failOnMissingLocations(true)
                .table("hotboard_schema_" + part)
                .baselineOnMigrate(true)
                .baselineVersion("0")
                .load()
                .migrate();
    }

    public static boolean isDuplicateKey(Throwable failure) {
        return hasErrorCode(failure, DUPLICATE_KEY);
    }

    /** Whether the account lacks a right on a table, which it is also told of a table that does not exist. */
    public static boolean isDenied(Throwable failure) {
        return hasErrorCode(failure, COMMAND_DENIED);
    }

    /** Whether MySQL's error of that number is behind the failure. */
    public static boolean hasErrorCode(Throwable failure, int code) {
        return Causes.of(failure).stream()
                .anyMatch(cause -> cause instanceof SQLException sql && sql.getErrorCode() == code);
    }

    @Override
    public void close() {
        pool.close();
    }
}

package dev.hotboard.plumbing.sql;

import com.zaxxer.hikari.util.DriverDataSource;
import dev.hotboard.plumbing.health.Causes;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * MySQL, or for an outbox PostgreSQL, in UTC and at READ COMMITTED. Opening it does not need the server to be up. Transactions have a pool of their
 * own, since switching a connection to and from autocommit would add two round trips to each.
 */
public final class Database implements AutoCloseable {
    private static final int DUPLICATE_KEY = 1062;
    private static final int COMMAND_DENIED = 1142;
    private static final int LOCK_TIMEOUT = 1205;
    private static final int DEADLOCK = 1213;
    private static final String POSTGRES_DENIED = "42501";
    private static final int MAX_ATTEMPTS = 8;

    private final MySqlLogin login;
    private final Pool statements;
    private final Pool transactions;

    private Database(MySqlLogin login, int connections, Duration patience) {
        this.login = login;
        this.statements = Pool.forStatements(login, connections, patience);
        this.transactions = Pool.forTransactions(login, connections, patience);
    }

    /** Pools that give up on a silent server in time to answer a request with a 503. */
    public static Database forRequests(MySqlLogin login, int connections) {
        return new Database(login, connections, Duration.ofSeconds(4));
    }

    /** Small pools for statements that may run for minutes. */
    public static Database forLongQueries(MySqlLogin login) {
        return new Database(login, 2, Duration.ofMinutes(30));
    }

    public MySqlLogin login() {
        return login;
    }

    public boolean isPostgres() {
        return login.isPostgres();
    }

    /** Runs statements that each commit by themselves. */
    public <T> T run(Function<Handle, T> work) {
        try (Handle handle = statements.open()) {
            return work.apply(handle);
        }
    }

    /** Commits the work, or rolls it back if it throws. After a deadlock all of it runs again. */
    public <T> T inTransaction(Function<Handle, T> work) {
        for (int attempt = 1; ; attempt++) {
            // The pool rolls back what is left uncommitted.
            try (Handle handle = transactions.open()) {
                T result = work.apply(handle.begin());
                handle.commit();
                return result;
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
     * Applies the scripts in the resource folder {@code db/PART} or {@code db/postgres/PART}. Each part has its own history table, so a database
     * holds only the parts that run against it, beside tables that belong to others.
     */
    public void migrate(String part) {
        // Flyway's own lock does not cover its choice between a new history and a baseline.
        try (Handle session = openUnpooled()) {
            if (isPostgres()) {
                session.execute("SELECT pg_advisory_lock(hashtext('hotboard-migrate'))");
            } else {
                NamedLock.acquire(session, "migrate", -1);
            }
            runFlyway(part);
        }
    }

    /** A session of its own, without the pools' time limits. */
    public Handle openUnpooled() {
        return Jdbi.open(unpooled());
    }

    private DataSource unpooled() {
        return new DriverDataSource(login.url(), null, SessionSettings.of(login), login.user(), login.password());
    }

    private void runFlyway(String part) {
        Flyway.configure()
                .dataSource(unpooled())
                .locations("classpath:db/" + (isPostgres() ? "postgres/" : "") + part)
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

    public static boolean isLockTimeout(Throwable failure) {
        return hasErrorCode(failure, LOCK_TIMEOUT);
    }

    /** Whether the account lacks a right on a table. MySQL says so of a table that does not exist too. */
    public static boolean isDenied(Throwable failure) {
        return hasErrorCode(failure, COMMAND_DENIED)
                || Causes.of(failure).stream()
                        .anyMatch(cause ->
                                cause instanceof SQLException sql && POSTGRES_DENIED.equals(sql.getSQLState()));
    }

    /** Whether MySQL's error of that number is behind the failure. */
    public static boolean hasErrorCode(Throwable failure, int code) {
        return Causes.of(failure).stream()
                .anyMatch(cause -> cause instanceof SQLException sql && sql.getErrorCode() == code);
    }

    @Override
    public void close() {
        statements.close();
        transactions.close();
    }
}

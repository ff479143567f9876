package dev.hotboard.relay;

import dev.hotboard.plumbing.sql.Database;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;

/**
 * The relay's changes to MySQL. They run at READ COMMITTED, where they lock no gap and so never hold up a writer's
 * insert. A server with {@code binlog_format=STATEMENT} refuses that level, and the poller must work there too.
 */
final class RelayStatements {
    private static final int NEEDS_ROW_FORMAT = 1665;

    private RelayStatements() {}

    /** For one statement. */
    static <T> T run(Database database, Function<Handle, T> work) {
        try {
            return database.run(work);
        } catch (RuntimeException failure) {
            if (!Database.hasErrorCode(failure, NEEDS_ROW_FORMAT)) {
                throw failure;
            }
            return database.run(handle -> handle.inTransaction(TransactionIsolationLevel.REPEATABLE_READ, work::apply));
        }
    }

    static <T> T inTransaction(Database database, Function<Handle, T> work) {
        return run(database, handle -> handle.inTransaction(work::apply));
    }
}

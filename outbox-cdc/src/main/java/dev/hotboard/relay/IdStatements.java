package dev.hotboard.relay;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;

/** Runs statements that list thousands of ids. No two are alike, so they bypass the statement caches that they would fill. */
final class IdStatements {
    @FunctionalInterface
    interface RowReader {
        void read(ResultSet row) throws SQLException;
    }

    private IdStatements() {}

    /** Returns the number of rows. */
    static int query(Handle handle, String sql, RowReader reader) {
        try (Statement statement = handle.getConnection().createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            int count = 0;
            for (; rows.next(); count++) {
                reader.read(rows);
            }
            return count;
        } catch (SQLException failure) {
            throw new UnableToExecuteStatementException(failure, null);
        }
    }

    static int update(Handle handle, String sql) {
        try (Statement statement = handle.getConnection().createStatement()) {
            return statement.executeUpdate(sql);
        } catch (SQLException failure) {
            throw new UnableToExecuteStatementException(failure, null);
        }
    }
}

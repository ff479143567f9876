package dev.hotboard.source;

import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes of the mapped tables, in the order of their commits. */
interface ChangeStream extends AutoCloseable {
    /** What a stream reports. */
    interface Listener {
        /** The row is null if it was deleted. */
        void changed(MappedTable table, List<String> key, @Nullable Row row);

        /** Rows of the table may have changed, and the log does not tell which. */
        void changedUnseen(MappedTable table);
    }

    /** Rows may have changed in a way that the log does not show, as when a table is emptied or altered. */
    final class Broken extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Broken(String cause) {
            super(cause);
        }
    }

    /**
     * Waits a few milliseconds for changes, and reports those that have come.
     *
     * @throws Broken if all tables have to be read again
     * @throws Connector.Failure if the log cannot be read any further
     */
    void poll(Listener listener) throws SQLException, InterruptedException;

    /** Whether anything has come from the server yet. */
    boolean isLive();

    /** A stream that starts here misses nothing that has not been reported. */
    String position();

    /** Tells the server that all before that position is safely stored. */
    void confirm(String position) throws InterruptedException;

    @Override
    void close();
}

package dev.hotboard.query.article;

import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.sql.Database;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** A database that may hold the board's tables, now or later, or may be a site's own that never will. */
record BoardDatabase(Database database) {
    private static final int NO_SUCH_TABLE = 1146;

    <T> T read(Function<Handle, T> query) {
        try {
            return database.run(query);
        } catch (RuntimeException failure) {
            if (Database.hasErrorCode(failure, NO_SUCH_TABLE) || Database.isDenied(failure)) {
                throw Problem.notFound("This installation has no board: its database has no hotboard_ tables that"
                        + " HOTBOARD_MYSQL_USER may read. Starting a write role creates them.");
            }
            throw failure;
        }
    }
}

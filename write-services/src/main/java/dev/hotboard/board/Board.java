package dev.hotboard.board;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.sql.Database;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** The database that the board's services work on, with the parts {@code board} and {@code outbox} migrated. */
public final class Board {
    private final Database database;
    private final Monitor monitor;
    private final Ids ids;

    public Board(Database database, Monitor monitor) {
        this.database = database;
        this.monitor = monitor;
        this.ids = new Ids(database, monitor.clock());
    }

    public Monitor monitor() {
        return monitor;
    }

    /** The time, as precisely as rows and events keep it. */
    public Instant now() {
        return monitor.clock().instant().truncatedTo(ChronoUnit.MILLIS);
    }

    /** To be taken before a transaction, so that none stays open while a new lease of ids is awaited. */
    public long newId() {
        return ids.next();
    }

    public <T> T read(Function<Handle, T> work) {
        return database.run(work);
    }

    /** Commits the work's rows and events together, or none of them. The work runs again after a deadlock. */
    public <T> T write(Function<Change, T> work) {
        long id = newId();
        return database.inTransaction(sql -> work.apply(new Change(sql, id, now())));
    }
}

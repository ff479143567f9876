package dev.hotboard.source;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** PostgreSQL's log, which a replication slot keeps for Hotboard. A position is an LSN, in decimal. */
final class PostgresLog implements ChangeLog {
    /** With less than this held back, an idle database is left in peace. */
    private static final long QUIET_BYTES = 64 << 10;

    private static final String SLOT =
            " FROM pg_replication_slots WHERE slot_name = ? AND database = current_database()";

    private final SourceFile file;
    private final Handle database;

    PostgresLog(SourceFile file, Handle database) {
        this.file = file;
        this.database = database;
    }

    @Override
    public void check(List<MappedTable> tables, Findings findings) {
        new PostgresRequirements(database, file.slot(), findings).check(tables);
    }

    /** A slot that was made anew, or that somebody else has read from, stands further on. */
    @Override
    public boolean reaches(String position) {
        long lsn = Long.parseLong(position);
        return database.select(
                        "SELECT wal_status <> 'lost' AND confirmed_flush_lsn - '0/0' <= ?"
                                + " AND pg_current_wal_lsn() - '0/0' >= ?" + SLOT,
                        lsn,
                        lsn,
                        file.slot())
                .mapTo(boolean.class)
                .findOne()
                .orElse(false);
    }

    @Override
    public void evict(String position) {
        if (reaches(position)) {
            database.select("SELECT pg_terminate_backend(active_pid, 5000)" + SLOT + " AND active", file.slot())
                    .mapTo(boolean.class)
                    .list();
        }
    }

    @Override
    public void release() {
        if (hasReader()) {
            throw new IllegalStateException("another reader is using the replication slot " + file.slot()
                    + "; stop it, or give this installation a slot of its own with \"slot:\" in its file");
        }
        dropSlot();
    }

    /** Tells whether there was one. */
    boolean dropSlot() {
        return !database.select("SELECT pg_drop_replication_slot(slot_name)::text" + SLOT, file.slot())
                .mapTo(String.class)
                .list()
                .isEmpty();
    }

    /** Waits for the transactions that are writing just now, but holds up none. */
    @Override
    public String begin() {
        release();
        return database.select(
                        "SELECT (lsn - '0/0')::text FROM pg_create_logical_replication_slot(?::name, 'pgoutput')",
                        file.slot())
                .mapTo(String.class)
                .one();
    }

    @Override
    public long tend() {
        long retained = database.select(
                        "SELECT COALESCE(pg_current_wal_lsn() - restart_lsn, 0)::bigint" + SLOT, file.slot())
                .mapTo(long.class)
                .findOne()
                .orElse(0L);
        if (retained > QUIET_BYTES && hasReader()) {
            end();
        }
        return retained;
    }

    /** Commits a transaction that touches no table, so that the stream gets a later position to confirm. */
    @Override
    public String end() {
        return database.select("SELECT (pg_logical_emit_message(true, 'hotboard', '') - '0/0')::text")
                .mapTo(String.class)
                .one();
    }

    @Override
    public boolean precedes(String position, String other) {
        return Long.parseLong(position) < Long.parseLong(other);
    }

    @Override
    public boolean hasReader() {
        return database.select("SELECT active" + SLOT, file.slot())
                .mapTo(boolean.class)
                .findOne()
                .orElse(false);
    }

    @Override
    public ChangeStream follow(List<MappedTable> tables, String position, String password) {
        // So that even an idle database sends something.
        end();
        return new PostgresStream(file, password, database, tables, Long.parseLong(position));
    }
}

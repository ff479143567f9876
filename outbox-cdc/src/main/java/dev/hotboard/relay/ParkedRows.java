package dev.hotboard.relay;

import dev.hotboard.plumbing.sql.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jdbi.v3.core.Handle;

/** The rows that the relay has set aside. Ranges of ids include both ends. */
public final class ParkedRows {
    static final String TABLE = "hotboard_outbox_parked";

    /** Few, because a row may have megabytes. */
    private static final int ROWS_AT_A_TIME = 20;

    private final Database database;

    public ParkedRows(Database database) {
        this.database = database;
    }

    /** Moves the rows here from the outbox, and returns those that no other relay had moved first. */
    List<OutboxPublisher.Refusal> park(List<OutboxPublisher.Refusal> refusals) {
        List<OutboxPublisher.Refusal> parked = new ArrayList<>();
        for (int from = 0; from < refusals.size(); from += ROWS_AT_A_TIME) {
            List<OutboxPublisher.Refusal> some =
                    refusals.subList(from, Math.min(from + ROWS_AT_A_TIME, refusals.size()));
            parked.addAll(RelayStatements.inTransaction(
                    database,
                    handle -> some.stream()
                            .filter(refusal -> park(handle, refusal))
                            .toList()));
        }
        return parked;
    }

    private static boolean park(Handle handle, OutboxPublisher.Refusal refusal) {
        int copied = handle.execute("""
                INSERT INTO hotboard_outbox_parked (outbox_id, payload, reason)
                SELECT id, COALESCE(payload, ''), LEFT(?, 1000) FROM outbox WHERE id = ? FOR UPDATE
                """, refusal.reason(), refusal.id());
        return copied > 0 && handle.execute("DELETE FROM outbox WHERE id = ?", refusal.id()) > 0;
    }

    /** Shows the rows, oldest first, each with at most {@code excerptLength} characters of its payload. */
    public void forEach(long firstId, long lastId, int excerptLength, Consumer<ParkedRow> visitor) {
        List<ParkedRow> page = page(firstId, lastId, excerptLength);
        while (!page.isEmpty()) {
            page.forEach(visitor);
            page = page(page.get(page.size() - 1).id() + 1, lastId, excerptLength);
        }
    }

    private List<ParkedRow> page(long firstId, long lastId, int excerptLength) {
        return database.run(handle -> handle.select("""
                        SELECT id, outbox_id, parked_at, reason, OCTET_LENGTH(payload), LEFT(payload, ?)
                        FROM hotboard_outbox_parked WHERE id BETWEEN ? AND ? ORDER BY id LIMIT ?
                        """, excerptLength, firstId, lastId, ROWS_AT_A_TIME)
                .map((row, context) -> new ParkedRow(
                        row.getLong(1),
                        row.getLong(2),
                        row.getTimestamp(3).toInstant(),
                        row.getString(4),
                        row.getLong(5),
                        row.getString(6)))
                .list());
    }

    /** Puts the rows back into the outbox and returns how many. One that is still invalid is parked again. */
    public long retry(long firstId, long lastId) {
        return remove(
                firstId,
                lastId,
                (handle, id) -> handle.execute(
                        "INSERT INTO outbox (payload) SELECT payload FROM hotboard_outbox_parked WHERE id = ?", id));
    }

    /** Deletes the rows for good and returns how many. */
    public long drop(long firstId, long lastId) {
        return remove(firstId, lastId, (handle, id) -> {});
    }

    private long remove(long firstId, long lastId, ObjLongConsumer<Handle> before) {
        // A retried row may be parked again at once, under a higher id, and must not be met a second time.
        long end = database.run(handle -> handle.select("SELECT LEAST(?, COALESCE(MAX(id), 0)) FROM " + TABLE, lastId)
                .mapTo(Long.class)
                .one());
        long removed = 0;
        int step;
        do {
            step = RelayStatements.inTransaction(database, handle -> {
                List<Long> ids = handle.select("""
                                SELECT id FROM hotboard_outbox_parked WHERE id BETWEEN ? AND ?
                                ORDER BY id LIMIT ? FOR UPDATE
                                """, firstId, end, ROWS_AT_A_TIME)
                        .mapTo(Long.class)
                        .list();
                for (long id : ids) {
                    before.accept(handle, id);
                    handle.execute("DELETE FROM hotboard_outbox_parked WHERE id = ?", id);
                }
                return ids.size();
            });
            removed += step;
        } while (step == ROWS_AT_A_TIME);
        return removed;
    }
}

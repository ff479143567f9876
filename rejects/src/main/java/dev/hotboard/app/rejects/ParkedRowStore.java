package dev.hotboard.app.rejects;

import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.relay.ParkedRows;
import java.util.Optional;
import java.util.function.Consumer;

/** The relay's parked rows. */
final class ParkedRowStore implements RejectStore {
    private static final int EXCERPT_LENGTH = 100;

    private record Ids(long first, long last) {
        static Ids of(Optional<String> id) {
            if (id.isEmpty()) {
                return new Ids(0, Long.MAX_VALUE);
            }
            long number = id.get().matches("[0-9]{1,18}") ? Long.parseLong(id.get()) : -1;
            return new Ids(number, number);
        }
    }

    private final Database database;
    private final ParkedRows rows;

    ParkedRowStore(Database database) {
        this.database = database;
        this.rows = new ParkedRows(database);
    }

    @Override
    public void list(Optional<String> id, Consumer<Reject> visitor) {
        Ids ids = Ids.of(id);
        rows.forEach(
                ids.first(),
                ids.last(),
                id.isPresent() ? Integer.MAX_VALUE : EXCERPT_LENGTH,
                row -> visitor.accept(new Reject(
                        Long.toString(row.id()),
                        row.parkedAt(),
                        "outbox row " + row.outboxId(),
                        row.reason(),
                        row.bytes(),
                        row.excerpt())));
    }

    @Override
    public long retry(Optional<String> id) {
        Ids ids = Ids.of(id);
        return rows.retry(ids.first(), ids.last());
    }

    @Override
    public long drop(Optional<String> id) {
        Ids ids = Ids.of(id);
        return rows.drop(ids.first(), ids.last());
    }

    @Override
    public void close() {
        database.close();
    }
}

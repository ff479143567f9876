package dev.hotboard.relay;

import static java.util.stream.Collectors.joining;

import dev.hotboard.plumbing.sql.Database;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Reads and deletes rows of {@code outbox}, always along the primary key. */
final class OutboxTable {
    static final int PAGE_ROWS = 5_000;

    /** Larger payloads are read apart, which bounds a page at 10 MB. */
    private static final int INLINE_BYTES = 2_048;

    // A row without a shard key is spread by its id. One with no time, or a time ahead of the server's, is due at once.
    private static final String PAGE = """
            SELECT id, LENGTH(payload), IF(LENGTH(payload) <= %d, payload, NULL)
            FROM outbox FORCE INDEX (PRIMARY)
            WHERE id > ?
              AND (created_at > NOW(3) - INTERVAL ? MICROSECOND AND created_at <= NOW(3)) IS NOT TRUE
              AND ABS(MOD(IF(shard_key, shard_key, id), ?)) IN (%s)
            ORDER BY id LIMIT %d
            """;

    // One look-up for each id of a JSON array. Given an IN list, MySQL scans a small table instead,
    // and a delete then waits for every writer's uncommitted row.
    private static final String LISTED_ROWS = """
            JSON_TABLE(?, '$[*]' COLUMNS (id BIGINT PATH '$')) AS listed
            STRAIGHT_JOIN outbox FORCE INDEX (PRIMARY) ON outbox.id = listed.id
            """;

    private final Database database;

    OutboxTable(Database database) {
        this.database = database;
    }

    /** The share's next rows of at least that age. */
    List<OutboxRow> page(long afterId, Share share, Duration age) {
        String query = PAGE.formatted(INLINE_BYTES, commas(share.shards()), PAGE_ROWS);
        return database.run(handle -> handle.select(query, afterId, age.toNanos() / 1_000, share.of())
                .map((row, context) -> {
                    byte[] payload = row.getBytes(3);
                    return payload == null
                            ? OutboxRow.withoutPayload(row.getLong(1), row.getLong(2))
                            : OutboxRow.of(row.getLong(1), payload);
                })
                .list());
    }

    /** The rows with the payloads that their page left out, less those that are gone by now. */
    List<OutboxRow> completed(List<OutboxRow> rows) {
        List<OutboxRow> complete = new ArrayList<>(rows.size());
        List<Long> wanted = new ArrayList<>();
        for (OutboxRow row : rows) {
            if (row.awaitsPayload()) {
                wanted.add(row.id());
            } else {
                complete.add(row);
            }
        }
        if (!wanted.isEmpty()) {
            complete.addAll(database.run(
                    handle -> handle.select("SELECT outbox.id, payload FROM " + LISTED_ROWS, wanted.toString())
                            .map((row, context) -> OutboxRow.of(row.getLong(1), row.getBytes(2)))
                            .list()));
        }
        return complete;
    }

    void delete(List<Long> ids) {
        for (int from = 0; from < ids.size(); from += PAGE_ROWS) {
            String some =
                    ids.subList(from, Math.min(from + PAGE_ROWS, ids.size())).toString();
            Writes.run(database, handle -> handle.execute("DELETE outbox FROM " + LISTED_ROWS, some));
        }
    }

    private static String commas(Collection<? extends Number> numbers) {
        return numbers.stream().map(Object::toString).collect(joining(","));
    }
}

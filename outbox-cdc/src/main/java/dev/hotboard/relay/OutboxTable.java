package dev.hotboard.relay;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.hotboard.events.EventJson;
import dev.hotboard.plumbing.sql.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.statement.StatementContext;

/** Reads and deletes rows of {@code outbox}, always along the primary key. */
final class OutboxTable {
    static final int PAGE_ROWS = 5_000;

    /** Larger payloads are read apart, which bounds a page at 10 MB. */
    private static final int INLINE_BYTES = 2_048;

    // A site's own table may have any character set, and an event's size is that of its UTF-8.
    private static final String SELECT = """
            SELECT outbox.id, LENGTH(CONVERT(payload USING utf8mb4)),
              IF(LENGTH(CONVERT(payload USING utf8mb4)) <= %d, CONVERT(payload USING utf8mb4), NULL)
            FROM
            """;

    // A row without a shard key is spread by its id. One with no time, or a time ahead of the server's, is due at once.
    private static final String PAGE = """
            outbox FORCE INDEX (PRIMARY)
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

    private static final String POSTGRES_SELECT = """
            SELECT id, octet_length(convert_to(payload, 'UTF8')),
              CASE WHEN octet_length(convert_to(payload, 'UTF8')) <= %d THEN convert_to(payload, 'UTF8') END
            FROM
            """;
    private static final String POSTGRES_PAGE = """
            outbox WHERE id > ?
              AND (created_at > now() - ? * INTERVAL '1 microsecond' AND created_at <= now()) IS NOT TRUE
              AND abs(mod(COALESCE(NULLIF(shard_key, 0), id), ?)) IN (%s)
            ORDER BY id LIMIT %d
            """;
    private static final String POSTGRES_LISTED_ROWS = "outbox WHERE id = ANY (translate(?, '[]', '{}')::bigint[]) ";

    private final Database database;
    private final String select;
    private final String page;
    private final String listedRows;

    OutboxTable(Database database) {
        this.database = database;
        this.select = database.isPostgres() ? POSTGRES_SELECT : SELECT;
        this.page = database.isPostgres() ? POSTGRES_PAGE : PAGE;
        this.listedRows = database.isPostgres() ? POSTGRES_LISTED_ROWS : LISTED_ROWS;
    }

    /** The share's next rows of at least that age. */
    List<OutboxRow> page(long afterId, ShardSet share, Duration age) {
        String query = select.formatted(INLINE_BYTES) + page.formatted(commas(share.shards()), PAGE_ROWS);
        return database.run(handle -> handle.select(query, afterId, age.toNanos() / 1_000, share.of())
                .map(OutboxTable::toRow)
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
        complete.addAll(read(wanted, ""));
        return complete;
    }

    /**
     * Rows from the binlog, each with the table's own payload unless it is plain ASCII or gone by now. The binlog holds
     * bytes, and Debezium's idea of their character set is wrong after DDL that it could not follow. PostgreSQL converts
     * the text itself.
     */
    List<OutboxRow> verified(List<OutboxRow> rows) {
        if (database.isPostgres()) {
            return rows;
        }
        List<Long> doubtful = rows.stream()
                .filter(row -> !row.isPlainAscii())
                .map(OutboxRow::id)
                .toList();
        // A locking read, because a row is in the binlog a moment before its commit shows.
        Map<Long, OutboxRow> stored = read(doubtful, "FOR SHARE OF outbox").stream()
                .collect(toMap(OutboxRow::id, row -> row, (first, repeated) -> first));
        return rows.stream().map(row -> stored.getOrDefault(row.id(), row)).toList();
    }

    private List<OutboxRow> read(List<Long> ids, String locking) {
        if (ids.isEmpty()) {
            return List.of();
        }
        String query = select.formatted(EventJson.MAX_BYTES) + listedRows + locking;
        return database.run(handle ->
                handle.select(query, ids.toString()).map(OutboxTable::toRow).list());
    }

    private static OutboxRow toRow(ResultSet row, StatementContext context) throws SQLException {
        byte[] payload = row.getBytes(3);
        return payload == null
                ? OutboxRow.withoutPayload(row.getLong(1), row.getLong(2))
                : OutboxRow.of(row.getLong(1), payload);
    }

    void delete(List<Long> ids) {
        String delete = database.isPostgres() ? "DELETE FROM " : "DELETE outbox FROM ";
        for (int from = 0; from < ids.size(); from += PAGE_ROWS) {
            String some =
                    ids.subList(from, Math.min(from + PAGE_ROWS, ids.size())).toString();
            RelayStatements.run(database, handle -> handle.execute(delete + listedRows, some));
        }
    }

    private static String commas(Collection<? extends Number> numbers) {
        return numbers.stream().map(Object::toString).collect(joining(","));
    }
}

package dev.hotboard.source;

import io.debezium.connector.postgresql.PostgresConnectorTask;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.source.SourceRecord;
import org.jdbi.v3.core.Handle;

/** Reads a replication slot from where it was last confirmed, which may repeat some transactions. */
final class PostgresStream implements ChangeStream {
    /** Rows that have to be looked up take time, during which a Kafka transaction is open. */
    private static final Duration LONGEST_POLL = Duration.ofSeconds(1);

    private final Deque<SourceRecord> unreported = new ArrayDeque<>();
    private final Handle database;
    private final Map<TableName, MappedTable> tables = new HashMap<>();
    private final Connector connector;
    private long position;
    /** The last transaction that queries are known to see. */
    private long visible = -1;

    PostgresStream(SourceFile file, String password, Handle database, List<MappedTable> tables, long position) {
        this.database = database;
        this.position = position;
        tables.forEach(table -> this.tables.put(table.name(), table));
        Properties settings = PostgresSettings.of(file, password);
        this.connector = new Connector(new PostgresConnectorTask(), settings, Connector.columnsOf(tables), null);
    }

    @Override
    public void poll(Listener listener) throws SQLException, InterruptedException {
        if (unreported.isEmpty()) {
            unreported.addAll(connector.poll());
        }
        long start = System.nanoTime();
        while (!unreported.isEmpty() && System.nanoTime() - start < LONGEST_POLL.toNanos()) {
            SourceRecord record = unreported.remove();
            Struct event = (Struct) record.value();
            if (event.schema().field("status") != null) {
                if ("END".equals(event.getString("status"))
                        && record.sourceOffset().get("lsn_commit") instanceof Long end) {
                    position = Math.max(position, end);
                }
            } else if (event.schema().field("after") != null) {
                Struct source = event.getStruct("source");
                MappedTable table = tables.get(new TableName(source.getString("schema"), source.getString("table")));
                if (table != null) {
                    report(table, event, listener);
                }
            }
        }
    }

    private void report(MappedTable table, Struct event, Listener listener) throws SQLException, InterruptedException {
        Struct after = event.getStruct("after");
        if ("t".equals(event.getString("op"))) {
            throw new Broken(table.name() + " was truncated");
        } else if (after == null) {
            listener.changed(table, LoggedRows.keyOf(table, event.getStruct("before"), false), null);
        } else if (LoggedRows.isWhole(table, after)) {
            Row row = LoggedRows.rowOf(table, after, false);
            listener.changed(table, table.keyOf(row), row);
        } else {
            awaitVisible(event.getStruct("source").getInt64("txId"));
            List<String> key = LoggedRows.keyOf(table, after, false);
            listener.changed(
                    table,
                    key,
                    new TableScan(new PostgresDialect(), table)
                            .find(database, key)
                            .orElse(null));
        }
    }

    /** A commit is in the log before queries see it; for long, if it waits for a synchronous replica. */
    private void awaitVisible(long transaction) throws InterruptedException {
        String running =
                "SELECT EXISTS (SELECT 1 FROM pg_locks WHERE transactionid::text = ? AND mode = 'ExclusiveLock')";
        while (transaction != visible
                && database.select(running, Long.toString(transaction & 0xffff_ffffL))
                        .mapTo(boolean.class)
                        .one()) {
            Thread.sleep(2);
        }
        visible = transaction;
    }

    @Override
    public boolean isLive() {
        return connector.isLive();
    }

    @Override
    public String position() {
        return Long.toString(position);
    }

    @Override
    public void confirm(String reached) throws InterruptedException {
        Long lsn = Long.valueOf(reached);
        connector.commit(Map.of("lsn", lsn, "lsn_proc", lsn, "lsn_commit", lsn));
    }

    @Override
    public void close() {
        connector.close();
    }
}

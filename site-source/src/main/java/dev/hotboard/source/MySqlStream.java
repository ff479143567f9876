package dev.hotboard.source;

import static java.util.Objects.requireNonNull;

import dev.hotboard.plumbing.sql.MySqlLogin;
import dev.hotboard.relay.DebeziumSettings;
import io.debezium.connector.mysql.MySqlConnectorTask;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.source.SourceRecord;

/** Reads the binlog from a position, by the tables' present definitions. It ends where one of those changes. */
final class MySqlStream implements ChangeStream {
    private static final Duration SILENCE_LIMIT = Duration.ofSeconds(20);

    private final Map<TableName, MappedTable> tables = new HashMap<>();
    private final Map<TableName, List<Cascade>> cascades;
    private final Connector connector;
    private String position;
    private long lastHeard;

    MySqlStream(MySqlLogin login, List<MappedTable> tables, Set<Cascade> cascades, String position) {
        tables.forEach(table -> this.tables.put(table.name(), table));
        this.cascades = cascades.stream().collect(Collectors.groupingBy(Cascade::parent));
        this.position = position;
        Map<TableName, Set<String>> columns = Connector.columnsOf(tables);
        cascades.forEach(cascade -> columns.computeIfAbsent(cascade.parent(), parent -> new HashSet<>())
                .add(cascade.column()));
        Properties settings = DebeziumSettings.of(login);
        settings.setProperty(
                "database.include.list",
                Connector.matching(columns.keySet().stream().map(TableName::schema)));
        settings.setProperty("snapshot.mode", "recovery");
        // Otherwise a server with GTIDs is read from its oldest binlog, since the position names none.
        settings.setProperty("gtid.ignore.on.recovery", "true");
        settings.setProperty("include.schema.changes", "true");
        settings.setProperty("bigint.unsigned.handling.mode", "precise");
        settings.setProperty("enable.time.adjuster", "false");
        // The server's heartbeats then come as records, which move the position while the mapped tables are idle.
        settings.setProperty("connect.keep.alive.interval.ms", "1250");
        settings.setProperty("heartbeat.interval.ms", "500");
        Map<String, Object> start = Map.of("file", MySqlLog.fileOf(position), "pos", MySqlLog.offsetOf(position));
        this.connector = new Connector(new MySqlConnectorTask(), settings, columns, start);
        this.lastHeard = System.nanoTime();
    }

    @Override
    public void poll(Listener listener) throws InterruptedException {
        List<SourceRecord> records = connector.poll();
        if (!records.isEmpty()) {
            lastHeard = System.nanoTime();
        } else if (System.nanoTime() - lastHeard > SILENCE_LIMIT.toNanos()) {
            throw new Connector.Failure("MySQL has sent nothing for " + SILENCE_LIMIT.toSeconds() + " s", null);
        }
        for (SourceRecord record : records) {
            Struct event = (Struct) record.value();
            if (event.schema().field("ddl") != null) {
                checkDefinition(event);
            } else if (event.schema().field("after") != null) {
                report(event, listener);
            }
            // Within a transaction, this is its start.
            position = record.sourceOffset().get("file") + ":"
                    + record.sourceOffset().get("pos");
        }
    }

    private void checkDefinition(Struct event) {
        Struct source = event.getStruct("source");
        // The connector starts by reporting the definitions that it found.
        if (!Objects.toString(source.getString("snapshot"), "false").equals("false")) {
            return;
        }
        // A RENAME TABLE names several.
        for (String name : Objects.toString(source.getString("table"), "").split(",", -1)) {
            TableName table = new TableName(Objects.toString(source.getString("db")), name);
            if (tables.containsKey(table) || cascades.containsKey(table)) {
                throw new Broken(table + " was altered");
            }
        }
    }

    private void report(Struct event, Listener listener) {
        Struct source = event.getStruct("source");
        TableName name = new TableName(source.getString("db"), source.getString("table"));
        MappedTable table = tables.get(name);
        Struct before = event.getStruct("before");
        Struct after = event.getStruct("after");
        if ("t".equals(event.getString("op"))) {
            throw new Broken(name + " was truncated");
        }
        if (table != null && after != null) {
            Row row = LoggedRows.rowOf(table, after, true);
            listener.changed(table, table.keyOf(row), row);
        } else if (table != null) {
            listener.changed(table, LoggedRows.keyOf(table, before, true), null);
        }
        for (Cascade cascade : cascades.getOrDefault(name, List.of())) {
            if (before != null
                    && (after == null
                            || !Objects.deepEquals(before.get(cascade.column()), after.get(cascade.column())))) {
                listener.changedUnseen(requireNonNull(tables.get(cascade.child())));
            }
        }
    }

    @Override
    public boolean isLive() {
        return connector.isLive();
    }

    @Override
    public String position() {
        return position;
    }

    @Override
    public void confirm(String reached) {
        // MySQL does not track its readers.
    }

    @Override
    public void close() {
        connector.close();
    }
}

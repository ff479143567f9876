package dev.hotboard.source;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** PostgreSQL's catalog and SQL. */
final class PostgresDialect implements Dialect {
    private static final String TABLES = """
            SELECT n.nspname, c.relname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname NOT IN ('pg_catalog', 'information_schema')
            """;
    private static final String COLUMNS = """
            SELECT a.attname, format_type(a.atttypid, a.atttypmod) AS type, b.typname, b.typtype,
              (SELECT array_position((k.indkey::int2[])[0 : k.indnkeyatts - 1], a.attnum) FROM pg_index k
               WHERE k.indrelid = a.attrelid AND k.indisprimary) AS place
            FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
            JOIN pg_type b ON b.oid = CASE t.typtype WHEN 'd' THEN t.typbasetype ELSE t.oid END
            WHERE a.attrelid = ? AND a.attnum > 0 AND NOT a.attisdropped ORDER BY a.attnum
            """;

    @Override
    public Map<String, String> driverOptions() {
        return Map.of("ApplicationName", "hotboard", "connectTimeout", "10", "socketTimeout", "60");
    }

    @Override
    public List<String> sessionSettings() {
        return List.of("SET TIME ZONE 'UTC'", "SET statement_timeout = '50s'", "SET jit = off");
    }

    @Override
    public String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    @Override
    public List<TableName> tables(Handle database) {
        return names(database, "AND pg_table_is_visible(c.oid) AND NOT c.relispartition ORDER BY 2");
    }

    @Override
    public Optional<TableName> find(Handle database, String name) {
        if (name.contains(".")) {
            String condition = "AND lower(n.nspname || '.' || c.relname) = lower(?)";
            return Names.find(name, names(database, condition, name), TableName::toString);
        }
        String condition = "AND lower(c.relname) = lower(?)";
        List<TableName> onPath = names(database, condition + " AND pg_table_is_visible(c.oid)", name);
        // The search path leaves out a schema that the user may not use, which the check of the grants will name.
        List<TableName> found = onPath.isEmpty() ? names(database, condition, name) : onPath;
        return Names.find(name, found, TableName::name).filter(any -> !onPath.isEmpty() || found.size() == 1);
    }

    private static List<TableName> names(Handle database, String condition, Object... arguments) {
        return database.select(TABLES + condition, arguments)
                .map((row, context) -> new TableName(row.getString(1), row.getString(2)))
                .list();
    }

    /** Needs no right on the schema, unlike a cast to {@code regclass}. */
    static long oidOf(Handle database, TableName table) {
        return database.select(
                        "SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace"
                                + " WHERE n.nspname = ? AND c.relname = ?",
                        table.schema(),
                        table.name())
                .mapTo(long.class)
                .one();
    }

    @Override
    public Table describe(Handle database, TableName table) {
        long oid = oidOf(database, table);
        SortedMap<Integer, Column> key = new TreeMap<>();
        List<Column> columns = database.select(COLUMNS, oid)
                .map((row, context) -> {
                    String base = row.getString("typtype").equals("e") ? "text" : row.getString("typname");
                    boolean ignoresCase = base.equals("uuid") || base.equals("citext");
                    Column column =
                            new Column(row.getString("attname"), row.getString("type"), kindOf(base), ignoresCase);
                    if (row.getObject("place") instanceof Integer place) {
                        key.put(place, column);
                    }
                    return column;
                })
                .list();
        long rows = database.select("SELECT reltuples::bigint FROM pg_class WHERE oid = ?", oid)
                .mapTo(long.class)
                .one();
        return new Table(table, columns, List.copyOf(key.values()), rows);
    }

    private static Column.Kind kindOf(String type) {
        return switch (type) {
            case "bool", "int2", "int4", "int8", "numeric", "float4", "float8" -> Column.Kind.NUMBER;
            case "text", "varchar", "bpchar", "citext", "uuid", "inet", "json", "jsonb" -> Column.Kind.TEXT;
            case "bytea" -> Column.Kind.BYTES;
            case "timestamptz" -> Column.Kind.INSTANT;
            case "timestamp", "date" -> Column.Kind.LOCAL_TIME;
            default -> Column.Kind.UNSUPPORTED;
        };
    }

    @Override
    public String select(Column column, boolean isKey) {
        String name = quote(column.name());
        return switch (column.kind()) {
            // The cast drops the padding of a character(n), and would add a mask to an address.
            case TEXT ->
                column.type().equals("inet")
                        ? name
                        : isKey ? name + "::text" : "left(" + name + "::text, " + Cells.MAX_TEXT + ")";
            case LOCAL_TIME -> name + "::timestamp";
            default -> name;
        };
    }

    @Override
    public @Nullable String cell(ResultSet row, int index, Column column) throws SQLException {
        return switch (column.kind()) {
            case NUMBER -> {
                Object value = row.getObject(index);
                yield value == null
                        ? null
                        : value instanceof Boolean flag ? Cells.flag(flag) : Cells.number(value.toString());
            }
            case BYTES -> {
                byte[] value = row.getBytes(index);
                yield value == null ? null : HexFormat.of().formatHex(value);
            }
            case INSTANT -> {
                OffsetDateTime value = row.getObject(index, OffsetDateTime.class);
                yield value == null ? null : Cells.time(value.toEpochSecond(), value.getNano());
            }
            case LOCAL_TIME -> {
                LocalDateTime value = row.getObject(index, LocalDateTime.class);
                yield value == null ? null : Cells.time(value);
            }
            case TEXT, UNSUPPORTED -> row.getString(index);
        };
    }

    @Override
    public String compareKey(List<Column> key, List<String> cells, boolean after, List<Object> arguments) {
        StringJoiner columns = new StringJoiner(", ", "(", ")");
        StringJoiner values = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < key.size(); i++) {
            Column column = key.get(i);
            String cell = cells.get(i);
            columns.add("t." + quote(column.name()));
            values.add("CAST(? AS " + column.type() + ")");
            arguments.add(
                    column.isTime()
                            ? Cells.toTime(cell).toString()
                            : column.kind() == Column.Kind.BYTES ? "\\x" + cell : cell);
        }
        return columns + (after ? " > " : " = ") + values;
    }
}

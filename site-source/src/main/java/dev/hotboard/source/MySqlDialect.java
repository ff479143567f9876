package dev.hotboard.source;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** MySQL's catalog and SQL. */
final class MySqlDialect implements Dialect {
    private static final String TABLES = "SELECT table_schema, table_name FROM information_schema.tables WHERE ";
    private static final String OF_TABLE = " WHERE table_schema = ? AND table_name = ?";

    @Override
    public Map<String, String> driverOptions() {
        return Map.of("connectTimeout", "10000", "socketTimeout", "60000", "connectionTimeZone", "+00:00");
    }

    @Override
    public List<String> sessionSettings() {
        return List.of("SET time_zone = '+00:00', sql_mode = '', sql_big_selects = 1, lock_wait_timeout = 50,"
                + " sql_select_limit = 18446744073709551615, SESSION transaction_isolation = 'READ-COMMITTED'");
    }

    @Override
    public String quote(String name) {
        return '`' + name.replace("`", "``") + '`';
    }

    @Override
    public List<TableName> tables(Handle database) {
        return names(database, "table_schema = DATABASE() ORDER BY 2");
    }

    @Override
    public Optional<TableName> find(Handle database, String name) {
        String[] parts = name.split("\\.", 2);
        String table = parts[parts.length - 1];
        List<TableName> found = names(
                database,
                "table_schema = COALESCE(NULLIF(?, ''), DATABASE()) AND LOWER(table_name) = LOWER(?)",
                parts.length == 2 ? parts[0] : "",
                table);
        return Names.find(table, found, TableName::name);
    }

    private static List<TableName> names(Handle database, String condition, Object... arguments) {
        return database.select(TABLES + condition, arguments)
                .map((row, context) -> new TableName(row.getString(1), row.getString(2)))
                .list();
    }

    @Override
    public Table describe(Handle database, TableName table) {
        List<Column> columns = database.select(
                        "SELECT column_name, column_type, data_type, collation_name FROM information_schema.columns"
                                + OF_TABLE + " ORDER BY ordinal_position",
                        table.schema(),
                        table.name())
                .map((row, context) -> new Column(
                        row.getString(1),
                        row.getString(2),
                        kindOf(row.getString(3), row.getString(2)),
                        Objects.toString(row.getString(4)).endsWith("_ci")))
                .list();
        List<Column> key = database
                .select(
                        "SELECT column_name FROM information_schema.statistics" + OF_TABLE
                                + " AND index_name = 'PRIMARY' ORDER BY seq_in_index",
                        table.schema(),
                        table.name())
                .mapTo(String.class)
                .list()
                .stream()
                .flatMap(name -> Names.find(name, columns, Column::name).stream())
                .toList();
        long rows = database.select(
                        "SELECT COALESCE(table_rows, 0) FROM information_schema.tables" + OF_TABLE,
                        table.schema(),
                        table.name())
                .mapTo(long.class)
                .one();
        return new Table(table, columns, key, rows);
    }

    private static Column.Kind kindOf(String name, String type) {
        return switch (name) {
            case "tinyint", "smallint", "mediumint", "int", "bigint", "decimal", "float", "double" ->
                Column.Kind.NUMBER;
            case "bit" -> type.equals("bit(1)") ? Column.Kind.NUMBER : Column.Kind.UNSUPPORTED;
            case "char", "varchar", "tinytext", "text", "mediumtext", "longtext", "enum", "set", "json" ->
                Column.Kind.TEXT;
            case "binary", "varbinary" -> Column.Kind.BYTES;
            case "timestamp" -> Column.Kind.INSTANT;
            case "datetime", "date" -> Column.Kind.LOCAL_TIME;
            default -> Column.Kind.UNSUPPORTED;
        };
    }

    /** The driver would make a flag of a TINYINT(1) that holds 2, and refuse a zero date. */
    @Override
    public String select(Column column, boolean isKey) {
        String name = quote(column.name());
        return switch (column.kind()) {
            case NUMBER -> name + " + 0";
            case BYTES -> "LOWER(HEX(" + name + "))";
            // The binlog does not tell a zero date from the start of 1970, or from NULL.
            case INSTANT, LOCAL_TIME -> "NULLIF(TIMESTAMPDIFF(MICROSECOND, '1970-01-01', " + name + "), 0)";
            case TEXT, UNSUPPORTED -> isKey ? name : "LEFT(" + name + ", " + Cells.MAX_TEXT + ")";
        };
    }

    @Override
    public @Nullable String cell(ResultSet row, int index, Column column) throws SQLException {
        String value = row.getString(index);
        return value != null && column.kind() == Column.Kind.NUMBER ? Cells.number(value) : value;
    }

    /** Spelt out column by column, because MySQL scans the whole index for a comparison of rows. */
    @Override
    public String compareKey(List<Column> key, List<String> cells, boolean after, List<Object> arguments) {
        Column column = key.get(0);
        String equal = compare(column, " = ", cells.get(0), new ArrayList<>());
        String first = compare(column, after ? " > " : " = ", cells.get(0), arguments);
        if (key.size() == 1) {
            return first;
        }
        if (after) {
            compare(column, " = ", cells.get(0), arguments);
        }
        String rest = compareKey(key.subList(1, key.size()), cells.subList(1, cells.size()), after, arguments);
        return after ? "(" + first + " OR (" + equal + " AND " + rest + "))" : first + " AND " + rest;
    }

    private String compare(Column column, String operator, String cell, List<Object> arguments) {
        arguments.add(
                switch (column.kind()) {
                    case NUMBER -> new BigDecimal(cell);
                    case BYTES -> HexFormat.of().parseHex(cell);
                    case INSTANT, LOCAL_TIME ->
                        cell.isEmpty() ? "0000-00-00" : Cells.toTime(cell).toString();
                    case TEXT, UNSUPPORTED -> cell;
                });
        // An enum is sorted by the place of its value.
        String value =
                column.type().startsWith("enum(") ? "FIELD(?, " + column.type().substring("enum(".length()) : "?";
        return "t." + quote(column.name()) + operator + value;
    }
}

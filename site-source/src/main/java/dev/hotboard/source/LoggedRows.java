package dev.hotboard.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.connect.data.Field;
import org.apache.kafka.connect.data.Struct;
import org.jspecify.annotations.Nullable;

/** Turns the rows in Debezium's change events into the {@linkplain Cells cells} that a query would give. */
final class LoggedRows {
    /** What Debezium puts for a large value that an update left alone, and that PostgreSQL therefore did not log. */
    private static final String NOT_LOGGED = "__debezium_unavailable_value";

    private static final String NOT_LOGGED_BYTES = HexFormat.of().formatHex(NOT_LOGGED.getBytes(UTF_8));
    private static final long SECONDS_A_DAY = 86_400;

    private LoggedRows() {}

    static List<String> keyOf(MappedTable table, Struct row, boolean zeroIsNull) {
        List<Column> key = table.table().key();
        return read(table, key, row, zeroIsNull).key(key.size());
    }

    static Row rowOf(MappedTable table, Struct row, boolean zeroIsNull) {
        return read(table, table.columns(), row, zeroIsNull);
    }

    /** Whether the event has every mapped column. PostgreSQL also leaves out those that are generated. */
    static boolean isWhole(MappedTable table, Struct row) {
        for (Column column : table.columns()) {
            if (row.schema().field(column.name()) == null) {
                return false;
            }
            if (column.kind() == Column.Kind.TEXT || column.kind() == Column.Kind.BYTES) {
                String cell = cell(row, column);
                if (NOT_LOGGED.equals(cell) || NOT_LOGGED_BYTES.equals(cell)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static Row read(MappedTable table, List<Column> columns, Struct row, boolean zeroIsNull) {
        @Nullable String[] cells = new String[columns.size()];
        for (int i = 0; i < cells.length; i++) {
            Column column = columns.get(i);
            String cell = cell(row, column);
            if (zeroIsNull && column.isTime() && "0".equals(cell)) {
                cell = null;
            }
            boolean isCut = column.kind() == Column.Kind.TEXT
                    && i >= table.table().key().size();
            cells[i] = cell != null && isCut ? Cells.cut(cell, Cells.MAX_TEXT) : cell;
        }
        return new Row(cells);
    }

    private static @Nullable String cell(Struct row, Column column) {
        Field field = row.schema().field(column.name());
        if (field == null) {
            throw new Connector.Failure("a logged row lacks the column " + column.name(), null);
        }
        Object value = row.getWithoutDefault(field.name());
        try {
            return value == null ? null : cell(value, field, column);
        } catch (NumberFormatException | DateTimeException | ClassCastException unforeseen) {
            // After a few such failures the tables are read again, and so by a query.
            throw new Connector.Failure("a logged value of " + column.name() + " cannot be read", null);
        }
    }

    private static String cell(Object value, Field field, Column column) {
        return switch (column.kind()) {
            case NUMBER -> value instanceof Boolean flag ? Cells.flag(flag) : Cells.number(value.toString());
            case INSTANT, LOCAL_TIME ->
                time(value, Objects.toString(field.schema().name()));
            case BYTES -> HexFormat.of().formatHex(bytes(value));
            case TEXT, UNSUPPORTED ->
                column.type().startsWith("character(") ? value.toString().replaceFirst(" +$", "") : value.toString();
        };
    }

    private static byte[] bytes(Object value) {
        return value instanceof ByteBuffer buffer ? Utils.toArray(buffer) : (byte[]) value;
    }

    private static String time(Object value, String unit) {
        if (!(value instanceof Number number)) {
            String text = value.toString();
            return text.endsWith("infinity")
                    ? Cells.time(text.startsWith("-") ? Instant.MIN : Instant.MAX)
                    : Cells.time(OffsetDateTime.parse(text).toInstant());
        }
        return switch (unit) {
            case io.debezium.time.Date.SCHEMA_NAME -> Cells.time(number.longValue() * SECONDS_A_DAY, 0);
            case io.debezium.time.Timestamp.SCHEMA_NAME -> Cells.time(Instant.ofEpochMilli(number.longValue()));
            case io.debezium.time.MicroTimestamp.SCHEMA_NAME -> number.toString();
            default -> throw new Connector.Failure("a logged time has the unknown form " + unit, null);
        };
    }
}

package dev.hotboard.source;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table in the order of its primary key. Each chunk is one short query, so no lock or snapshot is held between
 * them, and the site's writers, its vacuum and its migrations go on.
 */
final class TableScan {
    static final int CHUNK_ROWS = 5_000;

    private final Dialect dialect;
    private final MappedTable table;
    private final String select;
    private final String order;
    private List<String> lastKey = List.of();
    private boolean done;

    TableScan(Dialect dialect, MappedTable table) {
        this.dialect = dialect;
        this.table = table;
        List<Column> key = table.table().key();
        this.select = table.columns().stream()
                .map(column -> dialect.select(column, key.contains(column)))
                .collect(Collectors.joining(", ", "SELECT ", " FROM " + dialect.quote(table.name()) + " t"));
        this.order = key.stream()
                .map(column -> "t." + dialect.quote(column.name()))
                .collect(Collectors.joining(", ", " ORDER BY ", " LIMIT " + CHUNK_ROWS));
    }

    boolean isDone() {
        return done;
    }

    List<Row> next(Handle database) throws SQLException {
        List<Object> arguments = new ArrayList<>();
        String where = lastKey.isEmpty()
                ? ""
                : " WHERE " + dialect.compareKey(table.table().key(), lastKey, true, arguments);
        List<Row> rows = query(database, select + where + order, arguments);
        done = rows.size() < CHUNK_ROWS;
        if (!done) {
            lastKey = table.keyOf(rows.get(CHUNK_ROWS - 1));
        }
        return rows;
    }

    Optional<Row> find(Handle database, List<String> key) throws SQLException {
        List<Object> arguments = new ArrayList<>();
        String where = " WHERE " + dialect.compareKey(table.table().key(), key, false, arguments);
        return query(database, select + where, arguments).stream().findFirst();
    }

    private List<Row> query(Handle database, String sql, List<Object> arguments) throws SQLException {
        List<Column> columns = table.columns();
        try (PreparedStatement statement = database.getConnection().prepareStatement(sql)) {
            for (int i = 0; i < arguments.size(); i++) {
                statement.setObject(i + 1, arguments.get(i));
            }
            List<Row> rows = new ArrayList<>();
            try (ResultSet result = statement.executeQuery()) {
                while (result.next()) {
                    @Nullable String[] cells = new String[columns.size()];
                    for (int i = 0; i < cells.length; i++) {
                        cells[i] = dialect.cell(result, i + 1, columns.get(i));
                    }
                    rows.add(new Row(cells));
                }
            }
            return rows;
        }
    }
}

package dev.hotboard.source;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** How to look at the tables of one kind of database, and to query them. */
interface Dialect {
    Map<String, String> driverOptions();

    /** The statements that a new connection runs. */
    List<String> sessionSettings();

    String quote(String name);

    default String quote(TableName table) {
        return quote(table.schema()) + "." + quote(table.name());
    }

    /** The tables and views that a query finds without naming a schema. */
    List<TableName> tables(Handle database);

    /** The table or view that a file calls {@code table} or {@code schema.table}. */
    Optional<TableName> find(Handle database, String name);

    Table describe(Handle database, TableName table);

    /** The expression that selects the column for {@link #cell}. */
    String select(Column column, boolean isKey);

    @Nullable
    String cell(ResultSet row, int index, Column column) throws SQLException;

    /**
     * The condition that a row's key is the one given or, with {@code after}, follows it.
     *
     * @param arguments receives the values for the condition's parameters
     */
    String compareKey(List<Column> key, List<String> cells, boolean after, List<Object> arguments);
}

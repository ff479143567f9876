package dev.hotboard.source;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/**
 * A way by which a change in one table reaches a mapped one through foreign keys. InnoDB makes such changes itself, and
 * the binlog shows only the one that started them.
 *
 * @param column of the parent: deleting a row, or changing this column, may change the child
 */
record Cascade(TableName parent, String column, TableName child) {
    private static final String FOREIGN_KEYS = """
            SELECT k.column_name AS own, k.referenced_table_schema AS parent_schema, k.referenced_table_name AS parent,
              k.referenced_column_name AS referenced, r.update_rule AS on_update, r.delete_rule AS on_delete
            FROM information_schema.key_column_usage k JOIN information_schema.referential_constraints r
              ON r.constraint_schema = k.constraint_schema AND r.constraint_name = k.constraint_name
              AND r.table_name = k.table_name
            WHERE k.table_schema = ? AND k.table_name = ? AND k.referenced_table_name IS NOT NULL
            ORDER BY k.constraint_name, k.ordinal_position
            """;
    private static final Set<String> CHANGING = Set.of("CASCADE", "SET NULL");

    static Set<Cascade> into(List<MappedTable> tables, Handle database) {
        Set<Cascade> found = new LinkedHashSet<>();
        for (MappedTable table : tables) {
            List<String> columns = table.columns().stream().map(Column::name).toList();
            collect(database, table.name(), columns, table.name(), found);
        }
        return found;
    }

    private static void collect(
            Handle database, TableName table, List<String> watched, TableName child, Set<Cascade> found) {
        for (Values key : Values.of(database.select(FOREIGN_KEYS, table.schema(), table.name()))) {
            boolean deletes = key.text("on_delete").equals("CASCADE");
            boolean changes = watched.contains(key.text("own"))
                    && (CHANGING.contains(key.text("on_delete")) || CHANGING.contains(key.text("on_update")));
            Cascade cascade = new Cascade(
                    new TableName(key.text("parent_schema"), key.text("parent")), key.text("referenced"), child);
            if ((deletes || changes) && found.add(cascade)) {
                collect(database, cascade.parent(), List.of(cascade.column()), child, found);
            }
        }
    }
}

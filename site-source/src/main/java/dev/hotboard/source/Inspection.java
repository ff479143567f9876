package dev.hotboard.source;

import dev.hotboard.events.Text;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** A source's file, held against its database at one moment. The tables are usable only if there is no fault. */
record Inspection(List<MappedTable> tables, Findings findings) {
    static Inspection of(SourceFile file, Handle database) {
        Inspection inspection = ofTables(file, database);
        ChangeLog.of(file, database).check(inspection.tables(), inspection.findings());
        return inspection;
    }

    /** Without what only the log needs. */
    static Inspection ofTables(SourceFile file, Handle database) {
        Dialect dialect = file.address().dialect();
        Findings findings = new Findings();
        findings.dependOn(file.meaning());
        Map<String, Optional<TableName>> found = new HashMap<>();
        Map<TableName, TableBinder> binders = new LinkedHashMap<>();
        for (Mapping mapping : file.mappings()) {
            found.computeIfAbsent(mapping.table(), name -> dialect.find(database, name))
                    .ifPresentOrElse(
                            name -> binders.computeIfAbsent(
                                            name,
                                            any -> new TableBinder(dialect.describe(database, name), file, findings))
                                    .add(mapping),
                            () -> noteMissing(file, database, mapping, findings));
        }
        List<MappedTable> tables =
                binders.values().stream().map(TableBinder::bound).toList();
        tables.forEach(table -> checkKey(table.table(), dialect, findings));
        return new Inspection(tables, findings);
    }

    private static void noteMissing(SourceFile file, Handle database, Mapping mapping, Findings findings) {
        String missing = "In " + mapping.place() + ": there is no table " + Text.quote(mapping.table());
        List<String> names = file.address().dialect().tables(database).stream()
                .map(TableName::name)
                .toList();
        Optional<String> line = Names.nearest(mapping.table(), names).map(name -> "table: " + name);
        if (!file.address().isPostgres()) {
            String[] parts = mapping.table().split("\\.", 2);
            TableName table =
                    new TableName(parts.length == 2 ? parts[0] : file.address().database(), parts[parts.length - 1]);
            if (MySqlRequirements.isHidden(database, table)) {
                findings.fault(
                        missing + " that this user may see. If there is one, allow it:",
                        MySqlRequirements.grantToRead(database, table));
                line.ifPresent(right ->
                        findings.note("If " + Text.quote(mapping.table()) + " is misspelt, write \"" + right + "\"."));
                return;
            }
        }
        line.ifPresentOrElse(
                right -> findings.fault(missing + ". Perhaps the line should be:", right),
                () -> findings.fault(
                        missing + ". Name one of these, or another as schema.table:",
                        Cells.cut(String.join(", ", names), 1_000)));
    }

    private static void checkKey(Table table, Dialect dialect, Findings findings) {
        if (table.key().isEmpty()) {
            findings.fault(
                    table.name() + " has no primary key, or is a view. Name a table that has one, or add one:",
                    "ALTER TABLE " + dialect.quote(table.name()) + " ADD PRIMARY KEY ("
                            + table.column("id")
                                    .map(id -> dialect.quote(id.name()))
                                    .orElse("...") + ");");
        }
        for (Column column : table.key()) {
            if (column.kind() == Column.Kind.UNSUPPORTED || column.type().matches("(float|double|real|set\\().*")) {
                findings.fault("The primary key of " + table.name() + " has the column " + column.name()
                        + ", whose type " + column.type() + " Hotboard cannot use in a key.");
            }
        }
    }
}

package dev.hotboard.source;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The publication through which PostgreSQL sends the changes of the mapped tables. */
final class Publication {
    private static final String OPTIONS =
            "publish = 'insert, update, delete, truncate', publish_via_partition_root = true";
    private static final String STATE = """
            SELECT oid::bigint AS oid, xmin::text AS version, pg_has_role(pubowner, 'USAGE') AS owned, pubviaroot,
              pubinsert AND pubupdate AND pubdelete AND pubtruncate AS whole
            FROM pg_publication WHERE pubname = ?
            """;
    /** Through JSON, because PostgreSQL 14 has neither row filters nor column lists. */
    private static final String TABLE = """
            SELECT pg_has_role(c.relowner, 'USAGE') AS owned, c.relkind = 'p' AS partitioned, r.oid::bigint AS entry,
              EXISTS (SELECT 1 FROM pg_publication_tables t
                WHERE t.pubname = :name AND t.schemaname = :schema AND t.tablename = :table) AS published,
              to_jsonb(r) ->> 'prqual' IS NOT NULL OR to_jsonb(r) ->> 'prattrs' IS NOT NULL AS filtered
            FROM pg_class c LEFT JOIN pg_publication p ON p.pubname = :name
            LEFT JOIN pg_publication_rel r ON r.prpubid = p.oid AND r.prrelid = c.oid WHERE c.oid = :oid
            """;

    private final PostgresDialect dialect = new PostgresDialect();
    private final Handle database;
    private final String name;

    Publication(Handle database, String name) {
        this.database = database;
        this.name = name;
    }

    void check(List<MappedTable> tables, Findings findings) {
        Map<TableName, Values> states = new LinkedHashMap<>();
        tables.forEach(table -> states.put(table.name(), stateOf(table.name())));
        Optional<Values> publication = find();
        if (publication.isPresent()) {
            checkExisting(publication.get(), states, findings);
        } else if (!states.isEmpty()) {
            boolean mayCreate = database.select("SELECT has_database_privilege(current_database(), 'CREATE')")
                    .mapTo(boolean.class)
                    .one();
            String names = states.keySet().stream().map(dialect::quote).collect(Collectors.joining(", "));
            need(
                    "There is no publication " + name,
                    "CREATE PUBLICATION " + dialect.quote(name) + " FOR TABLE " + names + " WITH (" + OPTIONS + ");",
                    mayCreate && states.values().stream().allMatch(table -> table.flag("owned")),
                    findings);
        }
    }

    private void checkExisting(Values publication, Map<TableName, Values> tables, Findings findings) {
        String alter = "ALTER PUBLICATION " + dialect.quote(name);
        boolean owned = publication.flag("owned");
        boolean needsRoot = !publication.flag("pubviaroot")
                && tables.values().stream().anyMatch(table -> table.flag("partitioned"));
        findings.dependOn(List.of(publication.number("oid"), publication.text("version")));
        if (!publication.flag("whole") || needsRoot) {
            need(
                    "The publication " + name + " leaves out some changes",
                    alter + " SET (" + OPTIONS + ");",
                    owned,
                    findings);
        }
        tables.forEach((table, state) -> {
            String add = alter + " ADD TABLE " + dialect.quote(table) + ";";
            findings.dependOn(state.text("entry"));
            if (state.flag("filtered")) {
                findings.fault(
                        "The publication " + name + " has only some rows or columns of " + table
                                + ". Publish it whole:",
                        alter + " DROP TABLE " + dialect.quote(table) + ";",
                        add);
            } else if (!state.flag("published")
                    && state.text("entry").isEmpty()
                    && !(needsRoot && state.flag("partitioned"))) {
                need("The publication " + name + " lacks " + table, add, owned && state.flag("owned"), findings);
            }
        });
    }

    private static void need(String cause, String statement, boolean allowed, Findings findings) {
        if (allowed) {
            findings.note(cause + ". Hotboard mends that when it starts, with: " + statement);
            findings.prepareWith(statement);
        } else {
            findings.fault(
                    cause + ", and the user may not mend that. Run this as the tables' owner or a superuser:",
                    statement);
        }
    }

    private Values stateOf(TableName table) {
        return Values.of(database.createQuery(TABLE)
                        .bind("name", name)
                        .bind("schema", table.schema())
                        .bind("table", table.name())
                        .bind("oid", PostgresDialect.oidOf(database, table)))
                .get(0);
    }

    private Optional<Values> find() {
        return Values.of(database.select(STATE, name)).stream().findFirst();
    }

    /** Drops it if the user may, and tells what was done or is left to do. */
    Optional<String> drop() {
        String drop = "DROP PUBLICATION " + dialect.quote(name) + ";";
        return find().map(publication -> {
            if (!publication.flag("owned")) {
                return "The publication " + name + " is another user's, and holds no log. Its owner can run: " + drop;
            }
            database.execute(drop);
            return "Dropped the publication " + name + ".";
        });
    }
}

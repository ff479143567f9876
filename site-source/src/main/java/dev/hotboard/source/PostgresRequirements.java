package dev.hotboard.source;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** What a source needs of a PostgreSQL server, its user and its tables. */
final class PostgresRequirements {
    private static final int OLDEST_VERSION = 14;
    private static final String SERVER = """
            SELECT current_setting('server_version_num')::int / 10000 AS version, pg_is_in_recovery() AS standby,
              current_setting('wal_level') AS wal_level, current_user::text AS name,
              rolsuper OR rolreplication OR EXISTS (
                SELECT 1 FROM pg_roles r WHERE r.rolname = 'rds_replication' AND pg_has_role(r.oid, 'MEMBER')) AS replicates,
              current_setting('max_wal_senders')::int AS senders,
              current_setting('max_replication_slots')::int AS slots,
              (SELECT count(*)::int FROM pg_replication_slots WHERE slot_name <> :slot) AS taken,
              EXISTS (SELECT 1 FROM pg_replication_slots WHERE slot_name = :slot
                AND (database IS DISTINCT FROM current_database() OR plugin <> 'pgoutput')) AS foreign_slot,
              current_setting('max_slot_wal_keep_size') AS keep
            FROM pg_roles WHERE rolname = current_user
            """;
    /** The table, and then its partitions or the tables that inherit from it. */
    private static final String PARTS = """
            WITH RECURSIVE part(oid, depth) AS (
              SELECT ?::bigint::oid, 0
              UNION ALL SELECT i.inhrelid, depth + 1 FROM pg_inherits i JOIN part ON i.inhparent = part.oid)
            SELECT c.oid::bigint AS oid, n.nspname, c.relname, c.relfilenode::bigint AS file, c.relkind::text AS kind, depth,
              c.relispartition, c.relpersistence = 'p' AS logged, row_security_active(c.oid) AS hides_rows,
              has_schema_privilege(n.oid, 'USAGE') AS in_schema,
              c.relreplident = 'f' OR (c.relreplident = 'd' OR COALESCE(k.indisreplident, false)) AS logs_key,
              COALESCE(k.indimmediate, true) AS immediate,
              EXISTS (SELECT 1 FROM pg_attribute a
                WHERE a.attrelid = c.oid AND a.attnum = ANY (k.indkey) AND a.attgenerated <> '') AS generated_key
            FROM part JOIN pg_class c ON c.oid = part.oid JOIN pg_namespace n ON n.oid = c.relnamespace
            LEFT JOIN pg_index k ON k.indrelid = c.oid AND k.indisprimary ORDER BY depth, c.oid
            """;

    private final PostgresDialect dialect = new PostgresDialect();
    private final Handle database;
    private final String slot;
    private final Findings findings;

    PostgresRequirements(Handle database, String slot, Findings findings) {
        this.database = database;
        this.slot = slot;
        this.findings = findings;
    }

    void check(List<MappedTable> tables) {
        Values server =
                Values.of(database.createQuery(SERVER).bind("slot", slot)).get(0);
        if (server.number("version") < OLDEST_VERSION) {
            findings.fault("This is PostgreSQL " + server.number("version") + ", and Hotboard needs 14 or later.");
        } else if (server.flag("standby")) {
            findings.fault("This server is a standby. Name the primary in the url.");
        } else {
            String user = dialect.quote(server.text("name"));
            checkServer(server, user);
            // Once it is published, a table whose log lacks its key refuses the site's own updates and deletes.
            List<MappedTable> publishable =
                    tables.stream().filter(table -> checkTable(table, user)).toList();
            new Publication(database, slot).check(publishable, findings);
        }
    }

    private void checkServer(Values server, String user) {
        if (!server.text("wal_level").equals("logical")) {
            needsRestart("wal_level is " + server.text("wal_level") + " and must be logical.", "wal_level = logical");
        }
        if (server.number("senders") == 0) {
            needsRestart("max_wal_senders is 0, so nobody can read the log.", "max_wal_senders = 10");
        }
        if (server.number("taken") >= server.number("slots")) {
            needsRestart(
                    "There is no free replication slot.", "max_replication_slots = " + (server.number("slots") + 5));
        }
        if (!server.flag("replicates")) {
            findings.fault("The user may not replicate. Allow it:", "ALTER ROLE " + user + " WITH REPLICATION;");
        }
        if (server.flag("foreign_slot")) {
            findings.fault(
                    "The replication slot " + slot + " belongs to something else. Name another in the file:",
                    "slot: hotboard_2");
        }
        if (server.text("keep").equals("-1")) {
            findings.note("While Hotboard is stopped, its slot keeps the log without a limit. To set one, run:"
                    + " ALTER SYSTEM SET max_slot_wal_keep_size = '10GB'; SELECT pg_reload_conf();");
        }
        // A restore or a failover starts a new timeline, on which the same positions mean other changes.
        findings.dependOn(database.select("SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)")
                .mapTo(String.class)
                .one());
    }

    private void needsRestart(String cause, String setting) {
        findings.fault(cause + " Run this, and restart PostgreSQL:", "ALTER SYSTEM SET " + setting + ";");
    }

    /** Tells whether the table can be published. */
    private boolean checkTable(MappedTable table, String user) {
        long oid = PostgresDialect.oidOf(database, table.name());
        List<Values> parts = Values.of(database.select(PARTS, oid));
        Values whole = parts.get(0);
        findings.dependOn(List.of(table.name(), table.table().key(), table.columns()));
        if (!whole.flag("in_schema")) {
            findings.fault(
                    "The user may not use the schema " + table.name().schema() + ". Allow it:",
                    "GRANT USAGE ON SCHEMA " + dialect.quote(table.name().schema()) + " TO " + user + ";");
        }
        List<Values> columns = Values.of(database.select(
                "SELECT attnum::int, has_column_privilege(attrelid, attnum, 'SELECT') AS readable FROM pg_attribute"
                        + " WHERE attrelid = ? AND attname::text = ANY (?) ORDER BY attnum",
                oid,
                table.columns().stream().map(Column::name).toArray(String[]::new)));
        columns.forEach(column -> findings.dependOn(column.number("attnum")));
        if (!columns.stream().allMatch(column -> column.flag("readable"))) {
            findings.fault(
                    "The user may not read " + table.name() + ". Allow it:",
                    "GRANT SELECT ON " + dialect.quote(table.name()) + " TO " + user + ";");
        }
        if (whole.flag("hides_rows")) {
            findings.fault(
                    table.name()
                            + " has row security, which may hide rows from a query but not from the log. Lift it for the user:",
                    "ALTER ROLE " + user + " BYPASSRLS;");
        }
        boolean hasPlainKey = whole.flag("immediate") && !whole.flag("generated_key");
        if (!hasPlainKey) {
            findings.fault(
                    "The primary key of " + table.name() + " is deferrable or generated, so the log does not tell"
                            + " which row has changed. The table needs a plain one.");
        }
        return !table.table().key().isEmpty()
                && parts.stream()
                        .filter(part -> !checkPart(table.name(), part))
                        .toList()
                        .isEmpty()
                && hasPlainKey;
    }

    private boolean checkPart(TableName table, Values part) {
        TableName name = new TableName(part.text("nspname"), part.text("relname"));
        // A rewrite gives a table a new file. Like the attaching of a partition, it is not in the log.
        findings.dependOn(List.of(part.number("oid"), part.number("file")));
        if (part.number("depth") > 0 && !part.flag("relispartition")) {
            findings.fault(name + " inherits from " + table
                    + ", whose key does not hold for it. Only partitions are supported.");
        } else if (!part.flag("logged")) {
            findings.fault(
                    name + " is unlogged, so its changes cannot be followed. Log it:",
                    "ALTER TABLE " + dialect.quote(name) + " SET LOGGED;");
        } else if (!part.flag("logs_key")) {
            findings.fault(
                    "The replica identity of " + name
                            + " lacks its primary key, so a delete would not say which row has gone. Mend it:",
                    "ALTER TABLE " + dialect.quote(name) + " REPLICA IDENTITY DEFAULT;");
        } else {
            return true;
        }
        return false;
    }
}

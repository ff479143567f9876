package dev.hotboard.source;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** What a source needs of a MySQL server, its user and its tables. */
final class MySqlRequirements {
    private static final MySqlDialect DIALECT = new MySqlDialect();

    private final Handle database;
    private final Findings findings;

    MySqlRequirements(Handle database, Findings findings) {
        this.database = database;
        this.findings = findings;
    }

    void check(List<MappedTable> tables) {
        String version = database.select("SELECT VERSION()").mapTo(String.class).one();
        if (version.contains("MariaDB") || version.matches("([0-7]\\.|8\\.[0-3]\\.).*")) {
            findings.fault("This server's version is " + version + ", and Hotboard needs MySQL 8.4 or later.");
            return;
        }
        Set<Cascade> cascades = Cascade.into(tables, database);
        Set<TableName> followed = new LinkedHashSet<>();
        tables.forEach(table -> followed.add(table.name()));
        cascades.forEach(cascade -> followed.add(cascade.parent()));
        checkServer(followed);
        followed.forEach(table -> checkTable(
                table, tables.stream().anyMatch(mapped -> mapped.name().equals(table))));
        findings.dependOn(cascades);
        cascades.stream()
                .map(cascade -> "MySQL does not log what a foreign key cascades, so a delete in " + cascade.parent()
                        + " has Hotboard read " + cascade.child() + " again.")
                .distinct()
                .forEach(findings::note);
    }

    private void checkServer(Set<TableName> followed) {
        Values server = Values.of(database.select("""
                        SELECT IF(@@log_bin, 'ON', 'OFF') AS log_bin, @@GLOBAL.binlog_format AS binlog_format,
                          @@GLOBAL.binlog_row_image AS binlog_row_image,
                          @@GLOBAL.binlog_row_value_options AS binlog_row_value_options,
                          IF(@@log_replica_updates, 'ON', 'OFF') AS log_replica_updates, @@server_uuid AS uuid
                        """)).get(0);
        findings.dependOn(server.text("uuid"));
        requireSetting(server, "binlog_format", "ROW");
        requireSetting(server, "binlog_row_image", "FULL");
        requireSetting(server, "binlog_row_value_options", "");
        if (isDenied(database, "SHOW BINARY LOG STATUS") || isDenied(database, "SHOW REPLICAS")) {
            findings.fault(
                    "The user may not read the binlog. Allow it:",
                    "GRANT REPLICATION SLAVE, REPLICATION CLIENT ON *.* TO " + account(database) + ";");
        } else if (server.text("log_bin").equals("ON")) {
            checkFilters(followed);
            if (server.text("log_replica_updates").equals("OFF")
                    && !Values.of(database.select("SHOW REPLICA STATUS")).isEmpty()) {
                findings.fault(
                        "This replica does not log what it receives. Put this into my.cnf, and restart MySQL:",
                        "log_replica_updates = ON");
            }
        }
        if (server.text("log_bin").equals("OFF")) {
            findings.fault(
                    "log_bin is OFF. In my.cnf, remove skip-log-bin and add this, then restart MySQL:",
                    "log_bin = binlog");
        }
    }

    private void requireSetting(Values server, String name, String needed) {
        if (!server.text(name).equals(needed)) {
            findings.fault(
                    name + " is '" + server.text(name) + "' and must be '" + needed
                            + "'. Run this, and let the site open new connections:",
                    "SET PERSIST " + name + " = '" + needed + "';");
        }
    }

    private void checkFilters(Set<TableName> followed) {
        Values status = Values.of(database.select("SHOW BINARY LOG STATUS")).get(0);
        String only = status.text("binlog_do_db");
        for (TableName table : followed) {
            boolean logged = only.isEmpty()
                    ? !List.of(status.text("binlog_ignore_db").split(",", -1)).contains(table.schema())
                    : List.of(only.split(",", -1)).contains(table.schema());
            if (!logged) {
                findings.fault("binlog_do_db or binlog_ignore_db keeps the database " + table.schema()
                        + " out of the binlog. Change that in my.cnf, and restart MySQL.");
            }
        }
    }

    /** A row in the binlog has no names, so every column matters to reading it. */
    private void checkTable(TableName table, boolean isMapped) {
        if (isHidden(database, table) || isDenied(database, "SHOW CREATE TABLE " + DIALECT.quote(table))) {
            String reason = isMapped ? "" : ", whose deletes cascade into a mapped table";
            findings.fault(
                    "The user may not read all of " + table + reason + ". Allow it:", grantToRead(database, table));
        } else {
            Table described = DIALECT.describe(database, table);
            // Debezium does not report that a table has been swapped for a copy.
            String created = database.select(
                            "SELECT CONCAT(create_time) FROM information_schema.tables WHERE table_schema = ? AND table_name = ?",
                            table.schema(),
                            table.name())
                    .mapTo(String.class)
                    .one();
            findings.dependOn(Arrays.asList(table, created, described.key(), described.columns()));
        }
    }

    /** MySQL does not tell a user without a grant whether a table exists. */
    static boolean isHidden(Handle database, TableName table) {
        return isDenied(database, "SELECT * FROM " + DIALECT.quote(table) + " LIMIT 0");
    }

    static String grantToRead(Handle database, TableName table) {
        return "GRANT SELECT ON " + DIALECT.quote(table) + " TO " + account(database) + ";";
    }

    private static String account(Handle database) {
        String account =
                database.select("SELECT CURRENT_USER()").mapTo(String.class).one();
        int at = account.lastIndexOf('@');
        return DIALECT.quote(account.substring(0, at)) + "@" + DIALECT.quote(account.substring(at + 1));
    }

    private static boolean isDenied(Handle database, String probe) {
        try (Statement statement = database.getConnection().createStatement()) {
            statement.execute(probe);
            return false;
        } catch (SQLException failure) {
            if (Objects.toString(failure.getSQLState()).startsWith("08")) {
                throw new IllegalStateException(failure);
            }
            return Set.of(1044, 1142, 1143, 1227).contains(failure.getErrorCode());
        }
    }
}

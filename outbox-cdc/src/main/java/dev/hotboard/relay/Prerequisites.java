package dev.hotboard.relay;

import dev.hotboard.plumbing.sql.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;

/** What the relay needs of its database. Each check throws with the names of all the settings or grants that lack. */
final class Prerequisites {

    /** A privilege, and a statement that needs it and changes nothing. */
    private record Grant(String name, String probe) {}

    private static final List<Grant> TABLE_GRANTS = List.of(
            new Grant("SELECT on outbox", "SELECT id FROM outbox WHERE FALSE"),
            new Grant("DELETE on outbox", "EXPLAIN DELETE FROM outbox WHERE FALSE"),
            new Grant(
                    "INSERT on hotboard_outbox_parked",
                    "EXPLAIN INSERT INTO hotboard_outbox_parked (outbox_id, payload, reason) VALUES (0, '', '')"));

    private final Database database;

    Prerequisites(Database database) {
        this.database = database;
    }

    void checkTableGrants() {
        List<String> faults = new ArrayList<>();
        for (Grant grant : TABLE_GRANTS) {
            try {
                RelayStatements.run(database, handle -> handle.execute(grant.probe()));
            } catch (RuntimeException failure) {
                if (!Database.isDenied(failure)) {
                    throw failure;
                }
                faults.add(lacks(grant.name()));
            }
        }
        refuse(faults);
    }

    void checkLog() {
        if (database.isPostgres()) {
            refuse(database.run(WalPrerequisites::faults));
            return;
        }
        refuse(database.run(handle -> {
            List<String> faults = settingFaults(handle);
            List<String> grants =
                    handle.select("SHOW GRANTS").mapTo(String.class).list();
            for (String privilege : List.of("REPLICATION SLAVE", "REPLICATION CLIENT")) {
                String global = "GRANT (.*, )?(ALL PRIVILEGES|" + privilege + ")(, .*)? ON \\*\\.\\* TO .*";
                if (grants.stream().noneMatch(grant -> grant.matches(global))) {
                    faults.add(lacks(privilege + " on *.*"));
                }
            }
            return faults;
        }));
    }

    private static List<String> settingFaults(Handle handle) {
        Map<String, Object> actual = handle.select("""
                        SELECT IF(@@GLOBAL.log_bin, 'ON', 'OFF') AS log_bin,
                          @@GLOBAL.binlog_format AS binlog_format, @@GLOBAL.binlog_row_image AS binlog_row_image
                        """).mapToMap().one();
        return settingFaults(actual);
    }

    static List<String> settingFaults(Map<String, ?> actual) {
        Map<String, String> needed = Map.of("log_bin", "ON", "binlog_format", "ROW", "binlog_row_image", "FULL");
        List<String> faults = new ArrayList<>();
        new TreeMap<>(needed).forEach((name, value) -> {
            if (!value.equals(actual.get(name))) {
                faults.add("MySQL's " + name + " is " + actual.get(name) + " and must be " + value);
            }
        });
        return faults;
    }

    private String lacks(String grant) {
        return "the " + (database.isPostgres() ? "PostgreSQL" : "MySQL") + " user lacks the grant " + grant;
    }

    private static void refuse(List<String> faults) {
        if (!faults.isEmpty()) {
            throw new IllegalStateException(String.join("; ", faults));
        }
    }
}

package dev.hotboard.relay;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.sql.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gets a database ready for the relay, be it Hotboard's or a site's own. */
public final class OutboxSchema {
    private static final Logger LOG = LoggerFactory.getLogger(OutboxSchema.class);
    private static final String INTEGER = "(tiny|small|medium|big)?int";

    private record Column(String name, String types, String wanted) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("id", INTEGER, "BIGINT"),
            new Column("payload", "(medium|long)?text|varchar|json", "MEDIUMTEXT"),
            new Column("shard_key", INTEGER, "BIGINT"),
            new Column("created_at", "timestamp|datetime", "DATETIME"));

    private OutboxSchema() {}

    /**
     * Creates or upgrades the relay's tables, unless the site has made them all itself.
     *
     * @throws StartupException if a table named {@code outbox} is some other program's, or none can be made
     */
    public static void prepare(Database database) {
        Set<String> tables;
        // Not the pool, whose few seconds of patience do not cover a cold process's first connection on a busy machine.
        try (Handle session = database.openUnpooled()) {
            tables = session.select("SHOW TABLES").mapTo(String.class).set();
            if (tables.contains("outbox")) {
                requireCompatible(session);
            }
        }
        if (tables.containsAll(List.of("outbox", ParkedRows.TABLE, Lease.TABLE))
                && !tables.contains("hotboard_schema_outbox")) {
            return;
        }
        try {
            database.migrate("outbox");
        } catch (RuntimeException failure) {
            if (!Database.isDenied(failure)) {
                throw failure;
            }
            String fault = "The MySQL user may neither create nor use all of the tables outbox, " + ParkedRows.TABLE
                    + " and " + Lease.TABLE + "; docs/your-own-board.md has their DDL and grants ("
                    + Causes.summary(failure)
                    + ").";
            if (!tables.contains("outbox")) {
                throw new StartupException(fault, failure);
            }
            LOG.warn("{} Until then the poller delivers.", fault);
        }
    }

    private static void requireCompatible(Handle session) {
        Map<String, String> types = session.select("""
                        SELECT LOWER(column_name), data_type FROM information_schema.columns
                        WHERE table_schema = DATABASE() AND table_name = 'outbox'
                        """)
                .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        List<String> faults = new ArrayList<>();
        for (Column column : COLUMNS) {
            String type = types.get(column.name());
            if (type == null) {
                faults.add("it has no column " + column.name());
            } else if (!type.matches(column.types())) {
                faults.add("its " + column.name() + " is " + type + ", not " + column.wanted());
            }
        }
        if (!faults.isEmpty()) {
            throw new StartupException("The database already has a table named outbox that is not Hotboard's: "
                    + String.join(", ", faults) + ". It was left as it is. Create Hotboard's tables in another database"
                    + " on the same server, and name that one in HOTBOARD_MYSQL_URL.");
        }
    }
}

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
    private static final String INTEGER = "(tiny|small|medium|big)?int|integer";

    private record Column(String name, String types, String wanted, String onPostgres) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("id", INTEGER, "BIGINT", "bigint"),
            new Column("payload", "(medium|long)?text|varchar|character varying|json", "MEDIUMTEXT", "text"),
            new Column("shard_key", INTEGER, "BIGINT", "bigint"),
            new Column("created_at", "timestamp.*|datetime", "DATETIME", "timestamptz"));

    private static final String MYSQL_TYPES = """
            SELECT LOWER(column_name), data_type FROM information_schema.columns
            WHERE table_schema = DATABASE() AND table_name = 'outbox'
            """;
    // PostgreSQL's json does not pass for text, as MySQL's does.
    private static final String POSTGRES_TYPES = """
            SELECT attname, replace(format_type(atttypid, NULL), 'json', 'of type json') FROM pg_attribute
            WHERE attrelid = 'outbox'::regclass AND attnum > 0 AND NOT attisdropped
            """;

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
            String list = database.isPostgres()
                    ? "SELECT relname FROM pg_class WHERE relkind IN ('r', 'p') AND pg_table_is_visible(oid)"
                    : "SHOW TABLES";
            tables = session.select(list).mapTo(String.class).set();
            if (tables.contains("outbox")) {
                requireCompatible(session, database.isPostgres());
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
            String fault = "The " + (database.isPostgres() ? "PostgreSQL" : "MySQL")
                    + " user may neither create nor use all of the tables outbox, " + ParkedRows.TABLE
                    + " and " + Lease.TABLE + "; docs/your-own-board.md has their DDL and grants ("
                    + Causes.summary(failure)
                    + ").";
            if (!tables.contains("outbox")) {
                throw new StartupException(fault, failure);
            }
            LOG.warn("{} Until then the poller delivers.", fault);
        }
    }

    private static void requireCompatible(Handle session, boolean isPostgres) {
        Map<String, String> types = session.select(isPostgres ? POSTGRES_TYPES : MYSQL_TYPES)
                .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        List<String> faults = new ArrayList<>();
        for (Column column : COLUMNS) {
            String type = types.get(column.name());
            if (type == null) {
                faults.add("it has no column " + column.name());
            } else if (!type.matches(column.types())) {
                faults.add("its " + column.name() + " is " + type + ", not "
                        + (isPostgres ? column.onPostgres() : column.wanted()));
            }
        }
        if (!faults.isEmpty()) {
            throw new StartupException(
                    "The database already has a table named outbox that is not Hotboard's: "
                            + String.join(", ", faults) + ". It was left as it is. Create Hotboard's tables in another "
                            + (isPostgres
                                    ? "schema, and name that one in HOTBOARD_OUTBOX_URL, as ?currentSchema=NAME."
                                    : "database on the same server, and name that one in HOTBOARD_MYSQL_URL or HOTBOARD_OUTBOX_URL."));
        }
    }
}

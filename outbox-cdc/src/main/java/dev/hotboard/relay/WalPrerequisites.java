package dev.hotboard.relay;

import dev.hotboard.plumbing.sql.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/** What the relay's tail needs of a PostgreSQL server. */
final class WalPrerequisites {
    private static final String STATE = """
            SELECT current_setting('wal_level') AS wal_level, quote_ident(current_user) AS name,
              rolsuper OR rolreplication OR EXISTS (
                SELECT 1 FROM pg_roles r WHERE r.rolname = 'rds_replication' AND pg_has_role(r.oid, 'MEMBER')) AS replicates,
              EXISTS (SELECT 1 FROM pg_publication WHERE pubname = :name) AS found,
              (SELECT count(*) = 2 FROM pg_publication p JOIN pg_publication_tables t USING (pubname)
               WHERE pubname = :name AND pubinsert AND pubupdate
                 AND schemaname = ANY (current_schemas(false)) AND tablename IN ('outbox', 'hotboard_relay_lease')) AS whole
            FROM pg_roles WHERE rolname = current_user
            """;
    private static final String PUBLISH = "CREATE PUBLICATION " + WalReader.PUBLICATION + " FOR TABLE outbox, "
            + Lease.TABLE + " WITH (publish = 'insert, update', publish_via_partition_root = true);";

    private WalPrerequisites() {}

    /** Makes the publication if it is missing and the user may. */
    static List<String> faults(Handle handle) {
        Map<String, Object> state = handle.createQuery(STATE)
                .bind("name", WalReader.PUBLICATION)
                .mapToMap()
                .one();
        List<String> faults = new ArrayList<>();
        if (!"logical".equals(state.get("wal_level"))) {
            faults.add("PostgreSQL's wal_level is " + state.get("wal_level")
                    + ", and needs a restart after ALTER SYSTEM SET wal_level = logical;");
        }
        if (!Boolean.TRUE.equals(state.get("replicates"))) {
            faults.add("the user may not replicate, and needs ALTER ROLE " + state.get("name") + " WITH REPLICATION;");
        }
        if (!Boolean.TRUE.equals(state.get("found"))) {
            try {
                handle.execute(PUBLISH);
            } catch (RuntimeException failure) {
                if (!Database.isDenied(failure)) {
                    throw failure;
                }
                faults.add("the user may not make the publication, so the tables' owner must run " + PUBLISH);
            }
        } else if (!Boolean.TRUE.equals(state.get("whole"))) {
            faults.add("the publication leaves out changes; drop it and run " + PUBLISH);
        }
        return faults;
    }
}

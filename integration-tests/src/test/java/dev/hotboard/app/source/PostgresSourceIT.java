package dev.hotboard.app.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.ServerHandle;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class PostgresSourceIT extends SourceFaults {
    private static final String SLOT = " FROM pg_replication_slots WHERE database = current_database()";

    @Override
    Forum newForum() {
        Forum created = Forum.onPostgres(servers);
        created.run("ALTER DATABASE " + created.database() + " SET timezone = 'Asia/Seoul'");
        return created;
    }

    @Override
    ServerHandle.Killable server() {
        return servers.postgres();
    }

    @Override
    void loseLog() {
        await().atMost(TestNode.PATIENCE)
                .until(() -> forum.rows("SELECT active" + SLOT).equals(List.of("f")));
        forum.run("SELECT pg_drop_replication_slot(slot_name)" + SLOT);
    }

    @Test
    void theSlotDoesNotGrowWhileOnlyOtherTablesAndDatabasesAreBusy() {
        follow();
        String fill = "INSERT INTO unmapped SELECT n, REPEAT('x', 500) FROM " + Forum.numbers(4);
        forum.run(fill);
        Forum.onPostgres(servers).withTables().run(fill);
        String end = forum.rows("SELECT pg_current_wal_lsn()").get(0);

        await().atMost(TestNode.PATIENCE).pollInterval(Duration.ofMillis(500)).untilAsserted(() -> {
            // The server moves a slot's start only at such a record, which it writes every 15 s by itself.
            forum.run("CHECKPOINT");
            assertThat(forum.rows("SELECT restart_lsn >= '" + end + "'" + SLOT)).containsExactly("t");
            assertThat(site.metric("hotboard_source_retained_bytes")).isBetween(1.0, 1e6);
        });
    }

    @Test
    void aSlotThatIsMadeAnewUnderTheReaderIsNotTrusted() {
        follow();
        site.stopReader();
        forum.run("DELETE FROM vote WHERE MOD(person, 23) = 2");
        loseLog();
        forum.run("SELECT pg_create_logical_replication_slot('hotboard_" + forum.database() + "', 'pgoutput')");
        follow();
    }

    @Test
    void aPartitionedTableIsFollowedAlsoWhenPartitionsComeAndGo() {
        follow();
        change(
                "BEGIN",
                "ALTER TABLE vote RENAME TO old_vote",
                "CREATE TABLE vote (LIKE old_vote INCLUDING ALL) PARTITION BY RANGE (post_id)",
                "CREATE TABLE vote_low PARTITION OF vote FOR VALUES FROM (0) TO (50)",
                "CREATE TABLE vote_high PARTITION OF vote FOR VALUES FROM (50) TO (MAXVALUE)",
                "INSERT INTO vote SELECT * FROM old_vote WHERE MOD(person, 29) > 0",
                "DROP TABLE old_vote",
                "COMMIT");
        change("UPDATE vote SET post_id = post_id + 5000 WHERE post_id < 9", "DELETE FROM vote WHERE post_id = 60");
        change("ALTER TABLE vote DETACH PARTITION vote_low");
        change("ALTER TABLE vote ATTACH PARTITION vote_low FOR VALUES FROM (0) TO (50)");
    }
}

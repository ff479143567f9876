package dev.hotboard.app.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.ServerHandle;
import org.junit.jupiter.api.Test;

class MySqlSourceIT extends SourceFaults {
    @Override
    Forum newForum() {
        Forum created = Forum.onMySql(servers);
        created.run(
                "SET PERSIST time_zone = '+09:00'",
                "SET PERSIST enforce_gtid_consistency = ON",
                "SET PERSIST gtid_mode = OFF_PERMISSIVE",
                "SET PERSIST gtid_mode = ON_PERMISSIVE",
                "SET PERSIST gtid_mode = ON");
        return created;
    }

    @Override
    ServerHandle.Killable server() {
        return servers.mysql();
    }

    @Override
    void loseLog() {
        forum.run("FLUSH BINARY LOGS");
        String latest = forum.rows("SHOW BINARY LOG STATUS").get(0).split("\\|", -1)[0];
        await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
            forum.run("PURGE BINARY LOGS TO '" + latest + "'");
            assertThat(forum.rows("SHOW BINARY LOGS")).hasSize(1);
        });
    }

    @Test
    void thePositionMovesOnWhileOnlyOtherTablesAreBusy() {
        follow();
        double reads = site.metric("hotboard_source_reads_total");
        forum.run(
                "INSERT INTO unmapped VALUES (1, 'x')",
                "ALTER TABLE unmapped ADD COLUMN more INT",
                "FLUSH BINARY LOGS");
        addPost(1101);
        site.awaitExact();
        assertThat(site.metric("hotboard_source_reads_total")).isEqualTo(reads);
        loseOlderLogs();
        change("TRUNCATE TABLE post_tag");
        site.stopReader();
        addPost(1102);
        follow();

        assertThat(site.metric("hotboard_source_reads_total")).isZero();
    }

    private void loseOlderLogs() {
        forum.run("PURGE BINARY LOGS TO '"
                + forum.rows("SHOW BINARY LOG STATUS").get(0).split("\\|", -1)[0] + "'");
    }

    @Test
    void theAuditFindsChangesThatWereKeptOutOfTheBinlog() {
        follow();
        addPost(1103);
        addPost(1104);
        change("UPDATE post SET views = 100000 WHERE id = 1104");
        forum.run(
                "SET sql_log_bin = 0",
                "DELETE FROM vote WHERE post_id IN (1103, 1104)",
                "DELETE FROM post WHERE id = 1104");

        assertThat(site.audit("--repair"))
                .contains("article 1103 likes: tables 0, served 2", "article 1104 state: tables gone, served present");
        site.awaitExact();
    }

    @Test
    void aTableThatIsSwappedForACopyIsReadAgain() {
        follow();
        change(
                "CREATE TABLE new_vote LIKE vote",
                "ALTER TABLE new_vote PARTITION BY HASH (post_id) PARTITIONS 4",
                "INSERT INTO new_vote SELECT * FROM vote WHERE MOD(person, 29) > 0",
                "RENAME TABLE vote TO old_vote, new_vote TO vote",
                "DROP TABLE old_vote");
        change("UPDATE vote SET post_id = post_id + 5001 WHERE post_id = 5");
        change("ALTER TABLE vote TRUNCATE PARTITION p1");
    }
}

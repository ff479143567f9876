package dev.hotboard.app.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.ServerHandle;
import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.Random;
import org.apache.kafka.common.utils.Utils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** What a source must come through on either kind of server. After each fault, the lists are what plain SQL gives. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
abstract class SourceFaults {
    final TestServers servers = TestServers.dedicated();
    Forum forum;
    RankedForum site;
    Path directory;

    abstract Forum newForum();

    abstract ServerHandle.Killable server();

    /** Leaves the server without the log that a stopped reader needs. */
    abstract void loseLog();

    @BeforeAll
    void start(@TempDir Path temporary) {
        directory = temporary;
        forum = newForum().withTables().withRows(5);
        site = new RankedForum(forum, directory);
    }

    @AfterAll
    void stop() {
        try (servers) {
            site.close();
        }
    }

    void follow() {
        site.startReader();
        site.awaitExact();
    }

    void change(String... statements) {
        forum.run(statements);
        site.awaitExact();
    }

    void addPost(int id) {
        forum.run(
                "INSERT INTO post (id, title, board, created) VALUES (" + id + ", 'Post', 'b1', " + Forum.ON_THE_DAY
                        + ")",
                "INSERT INTO vote VALUES (" + id + ", 1, 1, " + Forum.ON_THE_DAY + "), (" + id + ", 2, 1, NULL)",
                "INSERT INTO reply VALUES ('on " + id + "', " + id + ", 1772445600000, 'shown')");
    }

    @Test
    @Order(0)
    void noInstanceIsReadyWhileTheFirstReadIsHeldUp() throws SQLException {
        try (Connection migration = forum.connect();
                Statement statement = migration.createStatement();
                HotboardProcess first = site.readerProcess("other")) {
            migration.setAutoCommit(false);
            statement.execute(forum.isPostgres() ? "LOCK TABLE post" : "LOCK TABLES post WRITE");
            await().atMost(TestNode.PATIENCE)
                    .ignoreException(UncheckedIOException.class)
                    .until(() -> !RankedForum.healthOf(first.api()).contains("finding out"));
            site.startReader();

            RankedForum.awaitHealth(site.reader(), "STARTING another instance reads");
            site.stopReader();
            first.signal("TERM");
            first.awaitExit();
        }
    }

    @Test
    @Order(1)
    void theFirstReadSurvivesWritesAndAKill() {
        try (Writers writers = new Writers(forum, 1)) {
            try (HotboardProcess first = site.readerProcess("reader")) {
                await().atMost(TestNode.PATIENCE)
                        .pollInterval(Duration.ofMillis(20))
                        .ignoreException(UncheckedIOException.class)
                        .until(() -> RankedForum.healthOf(first.api()).matches("STARTING reading .*vote: [1-9].*"));
                first.kill();
                assertThat(first.output()).doesNotContain(forum.password());
            }
            site.startReader();
            await().atMost(TestNode.PATIENCE)
                    .until(() -> site.reader().get("/health/ready").status() == 200);
            assertThat(site.list("every?")).isNotEmpty();
            writers.awaitMore(100);
        }
        site.awaitExact();
        // The other tests read the tables again many times.
        change("DELETE FROM vote WHERE person > 6000");
    }

    @Test
    void changesWhileNobodyReadsAreFollowedWithoutAnotherRead() {
        follow();
        site.stopReader();
        addPost(1001);
        forum.run("DELETE FROM vote WHERE MOD(person, 17) = 3");
        follow();

        assertThat(site.metric("hotboard_source_reads_total")).isZero();
        assertThat(site.entry("1001").get("url").asText()).isEqualTo("https://forum.example/b1/1001");
        assertThat(site.entry("1001").get("createdAt").asText()).startsWith(Forum.DAY + "T10:00:00");
    }

    @Test
    void aKilledDatabaseIsFollowedAgain() {
        follow();
        try (Writers writers = new Writers(forum, 2)) {
            writers.awaitMore(50);
            server().kill();
            RankedForum.awaitHealth(site.reader(), "DEGRADED", "the lists stand still");
            server().start();
            writers.awaitMore(50);
        }
        site.awaitExact();
    }

    @Test
    void rowsThatWentWhileTheLogWasLostAreTakenOut() {
        addPost(1002);
        follow();
        site.stopReader();
        forum.run(
                "DELETE FROM post WHERE id = 1002",
                "DELETE FROM vote WHERE MOD(person, 11) = 1",
                "DELETE FROM post_tag WHERE post_id < 20");
        loseLog();
        follow();

        assertThat(site.metric("hotboard_source_reads_total")).isPositive();
    }

    @Test
    void ofTwoInstancesOneReadsAndTheOtherTakesOverFromAFrozenOne() {
        follow();
        site.stopReader();
        try (HotboardProcess first = site.readerProcess("other");
                Writers writers = new Writers(forum, 3)) {
            RankedForum.awaitHealth(first.api(), "UP following");
            site.startReader();
            RankedForum.awaitHealth(site.reader(), "another instance reads");
            first.signal("STOP");
            RankedForum.awaitHealth(site.reader(), "UP following");
            first.signal("CONT");
            RankedForum.awaitHealth(first.api(), "UP");
            writers.awaitMore(50);
            first.stop();
        }
        site.awaitExact();
    }

    @Test
    void aRowMovesWithItsKeyAndComesBackAfterADelete() {
        follow();
        addPost(1003);
        change(
                "UPDATE post SET id = 1004 WHERE id = 1003",
                "UPDATE vote SET post_id = 1004 WHERE post_id = 1003 AND person = 1");
        change("DELETE FROM post WHERE id = 1004");
        change("INSERT INTO post (id, title, created, views) VALUES (1003, 'Back', " + Forum.ON_THE_DAY + ", NULL)");
        change("UPDATE post SET created = " + Forum.THE_DAY_BEFORE + " WHERE id = 1003");
    }

    @Test
    void aCascadingDeleteTakesItsRepliesOut() {
        follow();
        addPost(1005);
        site.awaitExact();
        change(
                "DELETE FROM post WHERE id = 1005",
                "INSERT INTO post (id, title, created) VALUES (1005, 'Anew', " + Forum.ON_THE_DAY + ")");

        assertThat(site.entry("1005").get("comments").asInt()).isZero();
    }

    @Test
    void aTruncatedTableCountsNothing() {
        follow();
        change("TRUNCATE TABLE post_tag", "INSERT INTO post_tag SELECT id, 't1' FROM post WHERE MOD(id, 5) = 0");
    }

    @Test
    void anUpdateBesideALongTitleKeepsIt() {
        follow();
        byte[] noise = new byte[20_000];
        new Random(4).nextBytes(noise);
        addPost(1006);
        change("UPDATE post SET title = 'Ünï 🙂 " + Base64.getEncoder().encodeToString(noise) + "' WHERE id = 1006");
        change("UPDATE post SET board = 'b2', views = 99 WHERE id = 1006");
    }

    @Test
    void anAddedColumnDoesNoHarmAndADroppedOneIsNamed() {
        follow();
        forum.run("ALTER TABLE vote ADD COLUMN extra INT" + (forum.isPostgres() ? "" : " FIRST"));
        change("UPDATE vote SET score = -score WHERE MOD(person, 19) = 0");
        forum.run(
                "ALTER TABLE vote DROP COLUMN extra",
                "ALTER TABLE post DROP COLUMN views",
                "UPDATE post SET title = CONCAT(title, '!') WHERE id < 50");
        RankedForum.awaitHealth(site.reader(), "DEGRADED", "has no column \"views\"");
        assertThat(site.list("every?")).isNotEmpty();
        if (forum.isPostgres()) {
            assertThat(forum.rows("SELECT 1 FROM pg_replication_slots WHERE database = current_database()"))
                    .isEmpty();
        }
        change("ALTER TABLE post ADD COLUMN views INT DEFAULT 7");
    }

    @Test
    void anOddRowIsParkedUntilItIsMended() {
        follow();
        forum.run("INSERT INTO post (id, title, board, created) VALUES (1007, 'Odd', REPEAT('x', 70), "
                + Forum.ON_THE_DAY + ")");
        addPost(1008);
        RankedForum.awaitHealth(
                site.reader(), "DEGRADED", "1 row is parked", "post \"1007\"", "board has more than 64 characters");
        site.awaitEntry("1008", entry -> assertThat(entry.path("likes").asInt()).isEqualTo(2));
        change("UPDATE post SET board = 'b0' WHERE id = 1007");
    }

    @Test
    void aRowInTheFutureCountsFromThenOn() {
        follow();
        addPost(1009);
        forum.run(
                "INSERT INTO post (id, title, created) VALUES (1010, 'Far', TIMESTAMP '2200-01-01 00:00:00')",
                "INSERT INTO vote VALUES (1009, 3, 1, TIMESTAMP '2200-01-01 00:00:00'), (1009, 4, 1, NOW() + INTERVAL '2' SECOND)");
        site.awaitEntry("1009", entry -> assertThat(entry.path("likes").asInt()).isEqualTo(3));
        site.awaitExact();
    }

    @Test
    void aChangedFileHoldsFromTheNextStartEvenWithoutTheLocalCopy() throws IOException {
        follow();
        site.stopReader();
        Utils.delete(directory.resolve("reader").toFile());
        forum.writeFile(directory, Forum.MAPPING.replaceAll("tags: .*\n", "boards: {only: [b1]}\n"));
        site.startReader();
        await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
            assertThat(site.list("every?").findValuesAsText("boardId")).containsOnly("b1");
            assertThat(site.list("every?tag=t1")).isEmpty();
        });
        site.stopReader();
        forum.writeFile(directory, Forum.MAPPING);
        follow();
    }

    @Test
    void theAuditRaisesNoFalseAlarmUnderWritesAndMendsWhatDeparts() {
        follow();
        addPost(1011);
        try (Writers writers = new Writers(forum, 5)) {
            writers.awaitMore(20);
            assertThat(site.audit()).startsWith("0\n").contains("no differences");
        }
        Map<String, Object> wrong = Map.of("title", "Wrong", "boardId", "b1", "createdAt", Forum.DAY + "T10:00:00Z");
        site.lists()
                .ingest()
                .post(
                        "/api/events",
                        Map.of(
                                "eventId",
                                "planted",
                                "type",
                                "ARTICLE_SET",
                                "articleId",
                                "1011",
                                "occurredAt",
                                Instant.now().toString(),
                                "payload",
                                wrong))
                .expect(202);

        assertThat(site.audit("--repair"))
                .startsWith("1\n")
                .contains("article 1011 title: tables \"Post\", served \"Wrong\"", "Mended");
        site.awaitExact();
        assertThat(site.audit()).startsWith("0\n");
    }

    @Test
    @Tag("slow")
    @Order(Integer.MAX_VALUE)
    void oneTransactionOfAMillionRowsFitsIntoTheHeap() {
        site.stopReader();
        try (HotboardProcess reader = site.readerProcess("reader")) {
            RankedForum.awaitHealth(reader.api(), "UP following");
            forum.run("INSERT INTO vote SELECT MOD(n, 97), 1000000 + n, 1, " + Forum.ON_THE_DAY + " FROM "
                    + Forum.numbers(6));
            site.awaitExactWhileTheListsMove();
            assertThat(site.metric(reader.api(), "hotboard_source_failures_total"))
                    .isZero();
        }
    }
}

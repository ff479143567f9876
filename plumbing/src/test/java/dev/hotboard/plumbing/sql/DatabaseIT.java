package dev.hotboard.plumbing.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.hotboard.localstack.testing.FreezableProxy;
import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.TestServers;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DatabaseIT {
    private final MySqlAccess access = TestServers.shared().newDatabase();

    @AutoClose
    private final Database database =
            Database.forRequests(new MySqlLogin(access.url(), access.user(), access.password()), 4);

    @BeforeEach
    void createTwoCounters() {
        database.useTransaction(sql -> {
            sql.execute("CREATE TABLE counter (id INT PRIMARY KEY, n INT NOT NULL)");
            sql.execute("INSERT INTO counter VALUES (1, 0), (2, 0)");
        });
    }

    @Test
    void theVictimOfADeadlockRunsAgainWhole() {
        Phaser bothHoldOneRow = new Phaser(2);
        AtomicInteger attempts = new AtomicInteger();
        CompletableFuture<Void> other = CompletableFuture.runAsync(() -> addToBoth(1, 2, bothHoldOneRow, attempts));
        addToBoth(2, 1, bothHoldOneRow, attempts);
        other.join();

        assertThat(attempts).hasValue(3);
        assertThat(counters()).containsExactly(2, 2);
    }

    @Test
    void aFailureRollsBackAndKeepsBoundValuesOutOfItsMessage() {
        assertThatThrownBy(() -> database.useTransaction(sql -> {
                    sql.execute("UPDATE counter SET n = 9");
                    sql.execute("INSERT INTO counter SELECT 1, LENGTH(?)", "a secret");
                }))
                .matches(Database::isDuplicateKey)
                .hasMessageNotContaining("a secret");
        assertThat(counters()).containsExactly(0, 0);
    }

    @Test
    void aPoolsShortPatienceDoesNotLimitLoginsOutsideIt() throws Exception {
        int port = TestServers.shared().mysql().port();
        try (FreezableProxy slow = new FreezableProxy(port)) {
            slow.freeze();
            CompletableFuture.delayedExecutor(4, TimeUnit.SECONDS).execute(slow::thaw);
            String url = access.url().replace(":" + port, ":" + slow.port());

            try (Connection connection = new MySqlAccess(url, access.user(), access.password()).connect()) {
                assertThat(connection.isValid(0)).isTrue();
            }
        }
    }

    @Test
    void instancesThatStartTogetherMigrateANewDatabaseOnce() {
        for (int round = 0; round < 3; round++) {
            MySqlAccess empty = TestServers.shared().newDatabase();
            try (Database fresh =
                    Database.forRequests(new MySqlLogin(empty.url(), empty.user(), empty.password()), 1)) {
                CompletableFuture.allOf(Stream.of("first", "second", "first", "second", "first", "second")
                                .map(part -> CompletableFuture.runAsync(
                                        () -> fresh.migrate(part), work -> new Thread(work).start()))
                                .toArray(CompletableFuture<?>[]::new))
                        .join();

                List<String> rows =
                        fresh.run(sql -> sql.select("SELECT * FROM first_part UNION ALL SELECT * FROM second_part")
                                .mapTo(String.class)
                                .list());
                assertThat(rows).containsExactly("first", "second");
            }
        }
    }

    /** The digest is what MySQL 8.4 gives for MD5(DATABASE()), by which version 0.1.0 names its locks. */
    @Test
    void theLocksOfVersion010ExcludeThoseOfThisOne() {
        String digest = "4fc8046a94ddd000f4130d9232eba503";
        database.run(sql -> sql.execute("CREATE DATABASE `Locks_글`"));
        String url = access.url().replaceFirst("[^/]+$", "Locks_%EA%B8%80");
        try (Database named = Database.forLongQueries(new MySqlLogin(url, access.user(), access.password()));
                Handle older = named.openUnpooled();
                Handle newer = named.openUnpooled()) {
            older.execute(
                    "DO GET_LOCK(?, 0), GET_LOCK(?, 0)", "hotboard-audit-" + digest, "hotboard-migrate-" + digest);

            assertThat(NamedLock.acquire(newer, "audit", 0)).isFalse();
            CompletableFuture<Void> migration = CompletableFuture.runAsync(() -> named.migrate("first"));
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> older.select("SHOW PROCESSLIST").mapToMap().list().stream()
                            .anyMatch(session -> "User lock".equals(session.get("state"))));
            assertThat(older.select("SHOW TABLES").mapTo(String.class).list()).isEmpty();

            older.execute("DO RELEASE_ALL_LOCKS()");
            migration.join();
            assertThat(NamedLock.acquire(newer, "audit", 0)).isTrue();
        }
    }

    @Test
    void theUrlsOwnSessionVariablesHoldButNotItsModeOrCharacterSet() {
        String url = access.url() + "?characterEncoding=ISO-8859-1&characterSetResults=ISO-8859-1"
                + "&sessionVariables=wait_timeout=777,sql_mode='ANSI_QUOTES,NO_BACKSLASH_ESCAPES'"
                + ",sql_select_limit=1,max_join_size=1";
        String text = "한글 🔥 \\' \"";
        try (Database other = Database.forLongQueries(new MySqlLogin(url, access.user(), access.password()))) {
            List<String> rows = other.run(sql -> sql.select("SELECT CONCAT(?, @@wait_timeout) FROM counter", text)
                    .mapTo(String.class)
                    .list());

            assertThat(rows).containsExactly(text + 777, text + 777);
        }
    }

    private void addToBoth(int first, int second, Phaser bothHoldOneRow, AtomicInteger attempts) {
        database.useTransaction(sql -> {
            boolean firstRound = attempts.incrementAndGet() <= 2;
            sql.execute("UPDATE counter SET n = n + 1 WHERE id = ?", first);
            if (firstRound) {
                bothHoldOneRow.arriveAndAwaitAdvance();
            }
            sql.execute("UPDATE counter SET n = n + 1 WHERE id = ?", second);
        });
    }

    private List<Integer> counters() {
        return database.run(sql ->
                sql.createQuery("SELECT n FROM counter").mapTo(Integer.class).list());
    }
}

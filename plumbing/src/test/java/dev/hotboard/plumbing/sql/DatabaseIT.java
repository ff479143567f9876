package dev.hotboard.plumbing.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.localstack.testing.FreezableProxy;
import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.TestServers;
import java.sql.Connection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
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

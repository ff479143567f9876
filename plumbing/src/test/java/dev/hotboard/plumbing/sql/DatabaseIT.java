package dev.hotboard.plumbing.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.TestServers;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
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

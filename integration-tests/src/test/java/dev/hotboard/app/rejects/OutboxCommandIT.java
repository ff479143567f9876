package dev.hotboard.app.rejects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutboxCommandIT {
    private static final int PARKED = 45;
    private static final String LONG_TEXT = "\u001b[2J🔥\n" + "x".repeat(500);

    private final MySqlAccess mysql = TestServers.shared().newDatabase();
    private final Database database =
            Database.forLongQueries(new MySqlLogin(mysql.url(), mysql.user(), mysql.password()));
    private Operator outbox;

    @BeforeEach
    void park(@TempDir Path dataDir) throws IOException {
        outbox = Operator.of(
                "outbox",
                dataDir,
                Map.of(
                        "HOTBOARD_MYSQL_URL", mysql.url(),
                        "HOTBOARD_MYSQL_USER", mysql.user(),
                        "HOTBOARD_MYSQL_PASSWORD", mysql.password()));
        database.migrate("outbox");
        database.useTransaction(handle -> {
            for (int i = 1; i <= PARKED; i++) {
                handle.execute(
                        "INSERT INTO hotboard_outbox_parked (outbox_id, payload, reason) VALUES (?, ?, 'not valid JSON')",
                        100 + i,
                        i == 1 ? LONG_TEXT : "row " + i);
            }
        });
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void theListHasALineForEachRowAndShowsOneInFullWithoutSteeringTheTerminal() {
        List<String> lines = outbox.lines("list");

        assertThat(lines).hasSize(PARKED);
        assertThat(lines.get(0)).startsWith("1  ").contains("outbox row 101", "not valid JSON", "\\u001b[2J🔥");
        assertThat(outbox.lines("list", "1")).contains("content: \\u001b[2J🔥\\u000a" + "x".repeat(500));
    }

    @Test
    void retriedRowsReturnToTheOutboxAndLeaveTheList() {
        assertThat(outbox.lines("retry", "1")).containsExactly("Retried 1 parked row.");
        assertThat(waiting()).containsExactly(LONG_TEXT);

        assertThat(outbox.lines("retry", "--all")).containsExactly("Retried 44 parked rows.");
        assertThat(waiting()).hasSize(PARKED).doesNotHaveDuplicates();
        assertThat(outbox.lines("list")).containsExactly("No parked rows.");
    }

    @Test
    void droppedRowsAreGone() {
        assertThat(outbox.lines("drop", "2")).containsExactly("Dropped 1 parked row.");
        assertThat(outbox.lines("list")).hasSize(PARKED - 1).noneMatch(line -> line.startsWith("2 "));

        assertThat(outbox.lines("drop", "--all")).containsExactly("Dropped 44 parked rows.");
        assertThat(waiting()).isEmpty();
    }

    @Test
    void anUnknownOrMissingIdChangesNothing() {
        assertThat(outbox.run("drop", "abc"))
                .isEqualTo(new Operator.Answer(1, List.of("hotboard: There is no parked row with the id \"abc\".")));
        assertThat(outbox.run("retry", "999").exit()).isOne();
        assertThat(outbox.run("drop").exit()).isEqualTo(2);
        assertThat(outbox.run("drop", "1", "--all").exit()).isEqualTo(2);
        assertThat(outbox.lines("list")).hasSize(PARKED);
    }

    private List<String> waiting() {
        return database.run(handle ->
                handle.select("SELECT payload FROM outbox").mapTo(String.class).list());
    }
}

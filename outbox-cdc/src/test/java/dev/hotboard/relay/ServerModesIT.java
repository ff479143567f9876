package dev.hotboard.relay;

import static dev.hotboard.relay.Rig.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload.Description;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Text arrives unchanged by each path, whatever the server's modes and the character sets are. */
class ServerModesIT {
    private static final String TITLE = "Café 한글 🔥 \\ ' \"";

    private final List<Event> written = new ArrayList<>();
    private Rig rig = new Rig();

    @AfterEach
    void restoreTheSharedServer() throws SQLException {
        runAsSite("""
                SET GLOBAL sql_mode = DEFAULT, sql_safe_updates = DEFAULT, sql_select_limit = DEFAULT,
                  sql_quote_show_create = DEFAULT
                """);
        rig.close();
    }

    @ParameterizedTest
    @CsvSource({"tail", "poller"})
    void anAnsiServerWithALatin1DatabaseAndStrictLimitsChangesNothing(String path) throws Exception {
        runAsSite("""
                SET GLOBAL sql_mode = 'ANSI,NO_BACKSLASH_ESCAPES,HIGH_NOT_PRECEDENCE,PAD_CHAR_TO_FULL_LENGTH',
                  sql_safe_updates = ON, sql_select_limit = 1, sql_quote_show_create = OFF
                """);
        // Its pools must connect after the change.
        rig.close();
        rig = new Rig();
        runAsSite("ALTER DATABASE CHARACTER SET latin1");
        RunningRelay relay = rig.startOnly(path);

        write(TITLE, "");
        // Gone before the tail can look at the table, so the binlog's own text must be right.
        if (path.equals("tail")) {
            write(TITLE, "DELETE FROM outbox WHERE id = LAST_INSERT_ID()");
        }
        rig.insert("malformed " + TITLE);

        assertDeliveredBy(path, relay);
        List<String> parked = new ArrayList<>();
        new ParkedRows(rig.database).forEach(0, Long.MAX_VALUE, 100, row -> parked.add(row.excerpt()));
        assertThat(parked).containsExactly("malformed " + TITLE);
    }

    @ParameterizedTest
    @CsvSource({"tail, latin1, Café €", "poller, latin1, Café €", "poller, utf16, 한글 🔥"})
    void aSitesOutboxMayHaveAnotherCharacterSet(String path, String characterSet, String title) throws Exception {
        rig.migrated();
        runAsSite("ALTER TABLE outbox MODIFY payload MEDIUMTEXT CHARACTER SET " + characterSet + " NOT NULL");
        RunningRelay relay = rig.startOnly(path);

        write(title, "");
        write(title, "");

        assertDeliveredBy(path, relay);
    }

    @Test
    void theTailFollowsChangesOfTheCharacterSetWhileItRuns() throws Exception {
        runAsSite("SET GLOBAL sql_mode = 'ANSI'; ALTER DATABASE CHARACTER SET latin1");
        rig.migrated();
        runAsSite("ALTER TABLE outbox CONVERT TO CHARACTER SET latin1");
        RunningRelay relay = rig.startOnly("tail");

        for (String change : List.of(
                "ALTER TABLE \"outbox\" CONVERT TO CHARACTER SET utf8mb4",
                "ALTER TABLE \"outbox\" MODIFY \"payload\" MEDIUMTEXT COLLATE latin1_bin NOT NULL FIRST",
                "ALTER TABLE outbox DEFAULT CHARSET latin1, MODIFY payload MEDIUMTEXT COLLATE utf8mb4_bin NOT NULL",
                "ALTER TABLE outbox MODIFY payload MEDIUMTEXT UNICODE NOT NULL")) {
            runAsSite(change);
            write("Café", "");
            assertDeliveredBy("tail", relay);
        }
    }

    private void write(String title, String inTheSameTransaction) {
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        Description article = new Description(title, "b", null, null, null);
        Event event = new Event(UUID.randomUUID().toString(), EventType.ARTICLE_CREATED, "a", now, article);
        written.add(event);
        // The padding makes every second payload too large for the poller's page.
        String payload = new String(EventJson.write(event), UTF_8) + " ".repeat(written.size() % 2 == 0 ? 3_000 : 0);
        rig.database.useTransaction(sql -> {
            sql.execute("INSERT INTO outbox (payload) VALUES (?)", payload);
            if (!inTheSameTransaction.isEmpty()) {
                sql.execute(inTheSameTransaction);
            }
        });
    }

    private void assertDeliveredBy(String path, RunningRelay relay) throws Exception {
        eventually().until(() -> rig.rows("outbox") == 0);
        assertThat(rig.published()).containsExactlyElementsOf(written);
        assertThat(relay.delivered(path)).isEqualTo(written.size());
    }

    private void runAsSite(String script) throws SQLException {
        String url = rig.login.url() + "?allowMultiQueries=true";
        try (Connection site = DriverManager.getConnection(url, rig.login.user(), rig.login.password());
                Statement statement = site.createStatement()) {
            statement.execute(script.strip());
        }
    }
}

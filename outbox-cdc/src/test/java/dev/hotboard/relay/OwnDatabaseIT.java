package dev.hotboard.relay;

import static dev.hotboard.relay.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.events.Event;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A site that follows docs/your-own-board.md to the letter. */
class OwnDatabaseIT {
    private final Rig rig = new Rig();
    private final String schema = rig.login.url().replaceFirst(".*/", "");
    private final MySqlLogin limited =
            new MySqlLogin(rig.login.url(), "relay_" + schema, UUID.randomUUID().toString());

    @BeforeEach
    void followTheDocs() throws Exception {
        runAsSite(
                "CREATE TABLE likes (post_id INT, user_id INT, place POINT, at DATETIME, PRIMARY KEY (post_id, user_id))");
        runAsSite(documented("CREATE TABLE outbox"));
        runAsSite(documented("CREATE USER")
                .replace("'hotboard_relay'", "'" + limited.user() + "'")
                .replace("your-password", limited.password())
                .replace("forum.", schema + "."));
    }

    @AfterEach
    void restoreTheSharedServer() throws SQLException {
        runAsSite("SET GLOBAL time_zone = '+00:00', binlog_format = 'ROW', binlog_row_image = 'FULL'");
        rig.close();
    }

    /** The build runs these tests under {@code TZ=Asia/Seoul}, so a local server calls its system zone KST. */
    @ParameterizedTest
    @ValueSource(strings = {"SYSTEM", "-08:00"})
    void theDocumentedTablesGrantsAndExampleWorkInAnyTimeZone(String zone) throws Exception {
        runAsSite("SET GLOBAL time_zone = '" + zone + "'");
        List<String> tables = tables();
        RunningRelay relay = rig.start(Rig.TAIL_ONLY, limited, limited);
        relay.awaitStreaming();

        runAsSite(documented("START TRANSACTION")
                .replaceFirst("--.*", "INSERT INTO likes (post_id, user_id) VALUES (42, 7);"));
        rig.insert("malformed");

        eventually().until(() -> rig.rows("outbox") == 0 && rig.rows(ParkedRows.TABLE) == 1);
        assertThat(rig.published()).extracting(Event::articleId).containsExactly("42", "42");
        assertThat(relay.delivered("tail")).isEqualTo(2);
        assertThat(relay.monitor.health().parts().values()).allMatch(part -> part.status() == PartState.Status.UP);
        assertThat(tables()).isEqualTo(tables);
        assertThat(rig.rows("likes")).isOne();
    }

    @Test
    void aRowIsNewWhateverTheZoneOfTheSessionThatInsertsIt() throws SQLException {
        runAsSite("SET time_zone = '-11:00'; INSERT INTO outbox (payload) VALUES ('{}')");

        long age =
                rig.database.run(handle -> handle.select("SELECT TIMESTAMPDIFF(MINUTE, created_at, NOW(3)) FROM outbox")
                        .mapTo(Long.class)
                        .one());

        assertThat(age).isBetween(0L, 10L);
    }

    @Test
    void theTablesTakeTimesAfter2038() throws SQLException {
        runAsSite("""
                INSERT INTO outbox (payload, created_at) VALUES ('{}', '2040-01-01');
                INSERT INTO hotboard_outbox_parked (outbox_id, payload, reason, parked_at) VALUES (1, '', '', '2040-01-01')
                """);

        assertThat(rig.rows("outbox") + rig.rows(ParkedRows.TABLE)).isEqualTo(2);
    }

    @Test
    void theDocumentedTablesAreThoseOfTheMigration() throws IOException {
        String migration = Files.readString(Path.of("../outbox-cdc/src/main/resources/db/outbox/V1__outbox.sql"));

        assertThat(documented("CREATE TABLE outbox"))
                .isEqualToIgnoringWhitespace(migration.replaceAll("--.*| IF NOT EXISTS", ""));
    }

    @Test
    void theSitesOwnDdlAndRowsDoNotDisturbTheTail() throws SQLException {
        RunningRelay relay = rig.start(Rig.TAIL_ONLY, limited, limited);
        relay.awaitStreaming();

        runAsSite("""
                ALTER TABLE outbox ADD COLUMN tenant JSON FIRST, ADD COLUMN seen DATETIME DEFAULT CURRENT_TIMESTAMP;
                CREATE TABLE `articles 글` (id INT PRIMARY KEY, payload BLOB, twice INT AS (id * 2) INVISIBLE);
                INSERT INTO `articles 글` (id, payload) VALUES (1, 'not an event');
                CREATE VIEW liked AS SELECT post_id FROM likes;
                INSERT INTO likes VALUES (1, 1, POINT(1, 2), NOW());
                ALTER TABLE likes ADD CHECK (post_id > 0), ADD COLUMN note TEXT;
                RENAME TABLE likes TO old_likes;
                DROP TABLE `articles 글`
                """);

        rig.assertTailDelivers(relay);
        assertThat(relay.delivered("poller")).isZero();
        assertThat(rig.rows(ParkedRows.TABLE)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"binlog_format, STATEMENT, ROW", "binlog_row_image, MINIMAL, FULL"})
    void aWrongBinlogSettingIsNamedWhileThePollerDelivers(String name, String wrong, String right) throws Exception {
        runAsSite("INSERT INTO outbox (payload) VALUES ('malformed'); SET GLOBAL " + name + " = " + wrong);
        RunningRelay relay = rig.start(Rig.BOTH, limited, limited);

        relay.awaitDegraded("relay", name + " is " + wrong + " and must be " + right);
        runAsSite(documented("START TRANSACTION"));

        eventually().until(() -> rig.rows("outbox") == 0 && rig.rows(ParkedRows.TABLE) == 1);
        assertThat(rig.published()).hasSize(2);
        assertThat(relay.delivered("poller")).isEqualTo(2);

        runAsSite("SET GLOBAL " + name + " = " + right);
        relay.awaitStreaming();
    }

    @ParameterizedTest
    @ValueSource(strings = {"REPLICATION SLAVE", "REPLICATION CLIENT"})
    void aMissingReplicationGrantIsNamedWhileThePollerDelivers(String grant) throws SQLException {
        runAsSite("REVOKE " + grant + " ON *.* FROM " + limited.user());
        RunningRelay relay = rig.start(Rig.BOTH, limited, limited);

        relay.awaitDegraded("relay", "lacks the grant " + grant);
        rig.assertPollerDelivers(relay);

        runAsSite("GRANT " + grant + " ON *.* TO " + limited.user());
        relay.awaitStreaming();
    }

    @Test
    void aMissingDeleteGrantIsNamedWhileThePollerDelivers() throws SQLException {
        runAsSite("REVOKE DELETE ON outbox FROM " + limited.user());
        RunningRelay relay = rig.start(Rig.POLLER_ONLY, limited, limited);

        relay.awaitDegraded("job.relay-grants", "lacks the grant DELETE on outbox");
        rig.assertPollerDelivers(relay);
        rig.assertPollerDelivers(relay);

        runAsSite("GRANT DELETE ON outbox TO " + limited.user());
        eventually().until(() -> rig.rows("outbox") == 0);
    }

    @Test
    void theUrlsTlsModeHoldsForTheBinlogToo() throws SQLException {
        runAsSite("ALTER USER " + limited.user() + " REQUIRE SSL");
        RunningRelay doubting = rig.start(Rig.BOTH, limited, withOptions("?sslMode=VERIFY_CA"));
        eventually().until(() -> doubting.part("relay").status() == PartState.Status.DEGRADED);
        assertThat(doubting.gauge("hotboard.relay.tail.streaming")).isZero();
        doubting.close();

        MySqlLogin encrypted = withOptions("?sslMode=REQUIRED");
        rig.assertTailDelivers(rig.start(Rig.TAIL_ONLY, encrypted, encrypted));
    }

    @Test
    void anotherProgramsOutboxIsRefusedAndLeftAlone() throws SQLException {
        runAsSite("DROP TABLE outbox; CREATE TABLE outbox (id CHAR(36) PRIMARY KEY, body TEXT);"
                + "INSERT INTO outbox VALUES ('a', 'mail')");

        assertThatThrownBy(rig::migrated)
                .isInstanceOf(StartupException.class)
                .hasMessageContainingAll("table named outbox", "its id is char", "no column payload");
        assertThat(rig.rows("outbox")).isOne();
    }

    private MySqlLogin withOptions(String query) {
        return new MySqlLogin(limited.url() + query, limited.user(), limited.password());
    }

    private List<String> tables() {
        return rig.database.run(
                handle -> handle.select("SHOW TABLES").mapTo(String.class).list());
    }

    /** On a new connection, which has the server's settings and none of Hotboard's. */
    private void runAsSite(String script) throws SQLException {
        String url = rig.login.url() + "?allowMultiQueries=true";
        try (Connection site = DriverManager.getConnection(url, rig.login.user(), rig.login.password());
                Statement statement = site.createStatement()) {
            statement.execute(script.strip());
        }
    }

    private static String documented(String start) throws IOException {
        return Pattern.compile("```sql\n(" + start + ".*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/your-own-board.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}

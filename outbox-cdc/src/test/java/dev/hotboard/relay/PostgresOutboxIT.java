package dev.hotboard.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Payload;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.outbox.Outbox;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresOutboxIT {
    private static final String SLOTS = "pg_replication_slots WHERE database = current_database()";

    @ParameterizedTest
    @ValueSource(strings = {"tail", "poller"})
    void eachPathPublishesWhatCommitsAndParksWhatIsInvalid(String path) throws InvalidEventException {
        try (Rig rig = Rig.onPostgres(TestServers.shared())) {
            RunningRelay relay = rig.startOnly(path);
            Event large = new Event(
                    "e",
                    EventType.ARTICLE_CREATED,
                    "1",
                    Instant.now(),
                    new Payload.Description("🙂é".repeat(500), "b"));
            assertThatThrownBy(() -> rig.database.useTransaction(handle -> {
                        Outbox.append(handle, Rig.like());
                        handle.execute("SELECT 1 / 0");
                    }))
                    .hasMessageContaining("division by zero");
            rig.execute("ALTER TABLE outbox ADD COLUMN note text");
            rig.insert("not an event");
            rig.insert(new String(EventJson.write(large), UTF_8));
            List<Event> events = new ArrayList<>(rig.append(200));
            events.add(large);

            rig.awaitDelivered(events);
            assertThat(new HashSet<>(rig.published())).hasSameElementsAs(events);
            Rig.eventually()
                    .until(() -> relay.delivered(path) >= events.size() && relay.gauge("hotboard.outbox.parked") == 1);
            assertThat(relay.gauge("hotboard.outbox.oldest.age")).isNotNaN();
            assertThat(relay.part("job.relay-grants").status()).isEqualTo(PartState.Status.UP);

            ParkedRows parked = new ParkedRows(rig.database);
            List<ParkedRow> listed = new ArrayList<>();
            parked.forEach(0, Long.MAX_VALUE, 100, listed::add);
            assertThat(listed).singleElement().asString().contains("not an event", "not valid JSON");
            Event mended = Rig.like();
            rig.execute("UPDATE hotboard_outbox_parked SET payload = ?", new String(EventJson.write(mended), UTF_8));
            assertThat(parked.retry(0, Long.MAX_VALUE)).isOne();
            rig.awaitDelivered(List.of(mended));
        }
    }

    @Test
    void oneOfTwoRelaysTailsAndNoSlotOutlivesIt() {
        try (Rig rig = Rig.onPostgres(TestServers.shared()).migrated()) {
            List<Event> backlog = rig.append(10);
            RunningRelay first = rig.startOnly("tail");
            rig.awaitDelivered(backlog);
            RunningRelay second = rig.start(Rig.TAIL_ONLY);
            Rig.eventually().until(() -> second.part("relay").detail().startsWith("standing by"));
            long start = rig.database.run(sql -> sql.select("SELECT pg_current_wal_lsn() - '0/0'")
                    .mapTo(long.class)
                    .one());
            Rig.eventually()
                    .until(() -> rig.rows(SLOTS + " AND temporary AND confirmed_flush_lsn - '0/0' > " + start) == 1);

            first.close();
            rig.assertTailDelivers(second);
            second.close();
            Rig.eventually().until(() -> rig.rows(SLOTS) == 0);
        }
    }

    @Test
    void theTailComesBackAfterAKilledServer() {
        try (TestServers own = TestServers.dedicated();
                Rig rig = Rig.onPostgres(own)) {
            RunningRelay relay = rig.startOnly("tail");
            own.postgres().kill();
            relay.awaitDegraded("relay", "the poller delivers");
            own.postgres().start();
            Rig.eventually().ignoreExceptions().until(() -> rig.rows("outbox") == 0);

            rig.assertTailDelivers(relay);
        }
    }

    @Test
    void withoutTheRightsForTheTailThePollerDeliversAndHealthGivesTheStatements() {
        try (Rig rig = Rig.onPostgres(TestServers.shared()).migrated()) {
            String user = "relay_" + UUID.randomUUID().toString().substring(0, 8);
            rig.execute("DROP TABLE hotboard_schema_outbox");
            rig.execute("CREATE USER " + user + " PASSWORD '" + rig.login.password() + "'");
            rig.execute(
                    "GRANT SELECT, INSERT, UPDATE, DELETE ON outbox, hotboard_outbox_parked, hotboard_relay_lease TO "
                            + user);
            MySqlLogin login = new MySqlLogin(rig.login.url(), user, rig.login.password());
            RunningRelay relay = rig.start(Rig.BOTH, login, login);
            relay.awaitDegraded("relay", "WITH REPLICATION");
            rig.assertPollerDelivers(relay);

            Pattern.compile("(ALTER ROLE|CREATE PUBLICATION) [^;]*;")
                    .matcher(relay.part("relay").detail())
                    .results()
                    .forEach(statement -> rig.execute(statement.group()));
            rig.assertTailDelivers(relay);
        }
    }

    @Test
    void anotherProgramsOutboxIsLeftAlone() {
        try (Rig rig = Rig.onPostgres(TestServers.shared())) {
            rig.execute("CREATE TABLE outbox (id uuid PRIMARY KEY, payload text)");

            assertThatThrownBy(rig::migrated)
                    .hasMessageContainingAll("its id is uuid", "no column shard_key", "HOTBOARD_OUTBOX_URL");
        }
    }
}

package dev.hotboard.notifications;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload.Description;
import dev.hotboard.events.Payload.Opening;
import dev.hotboard.events.Topics;
import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import dev.hotboard.plumbing.testing.MovableClock;
import dev.hotboard.plumbing.testing.TestApi;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A new database with the inbox routes before it, and a clock that the test moves. */
final class Fixture implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofMinutes(2);

    final MovableClock clock = new MovableClock(Instant.now().truncatedTo(ChronoUnit.MILLIS));
    final Monitor monitor = Monitor.standalone(clock);
    final Database database;
    final TestApi api;

    Fixture() {
        MySqlAccess mysql = TestServers.shared().newDatabase();
        database = Database.forRequests(new MySqlLogin(mysql.url(), mysql.user(), mysql.password()), 8);
        database.migrate("notifications");
        api = new TestApi(new InboxRoutes(database, clock));
    }

    static KafkaCluster newTopics() {
        KafkaCluster kafka = new KafkaCluster(
                Map.of("bootstrap.servers", TestServers.shared().kafkaServers()),
                new Topics("t" + UUID.randomUUID()),
                3,
                1);
        kafka.ensureEventTopics(Duration.ofDays(14));
        return kafka;
    }

    static Event creation(String article, Instant at, String writer, Opening opening) {
        Description description = new Description("제목 🔥 " + article, "b", writer, null, opening);
        return new Event("e-" + article, EventType.ARTICLE_CREATED, article, at, description);
    }

    void subscribe(long user, boolean enabled) {
        api.as(user)
                .put("/api/users/me/notifications", Map.of("enabled", enabled))
                .expect(204);
    }

    /** The user's whole inbox as {@code TYPE:article}, read two at a time. */
    List<String> inbox(long user) {
        List<String> items = new ArrayList<>();
        String cursor = "";
        while (cursor != null) {
            JsonNode page = api.as(user)
                    .get("/api/notifications?size=2&cursor=" + cursor)
                    .expect(200);
            page.get("items")
                    .forEach(item -> items.add(item.get("type").asText() + ":"
                            + item.get("articleId").asText()));
            cursor = page.get("nextCursor").textValue();
        }
        return items;
    }

    long rows(String table) {
        return database.run(sql ->
                sql.select("SELECT COUNT(*) FROM " + table).mapTo(Long.class).one());
    }

    @Override
    public void close() {
        api.close();
        database.close();
    }
}

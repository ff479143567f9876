package dev.hotboard.app.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.gateway.UserTokens;
import dev.hotboard.app.node.Node;
import dev.hotboard.app.node.Role;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.ApiClient;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/** Roles running in the test's own JVM, against real servers. */
public record TestNode(Node node, Settings settings) implements AutoCloseable {
    public static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final AtomicLong USERS = new AtomicLong();

    /** The settings of a new, empty installation, in a zone where midnight is hours away. */
    public static Map<String, String> installation(TestServers servers) {
        MySqlAccess mysql = servers.newDatabase();
        return new HashMap<>(Map.of(
                "HOTBOARD_MYSQL_URL", mysql.url(),
                "HOTBOARD_MYSQL_USER", mysql.user(),
                "HOTBOARD_MYSQL_PASSWORD", mysql.password(),
                "HOTBOARD_REDIS_URL", servers.newRedis().toString(),
                "HOTBOARD_KAFKA_SERVERS", servers.kafkaServers(),
                "HOTBOARD_TOPIC_PREFIX", "test-" + UUID.randomUUID(),
                "HOTBOARD_ZONE", zoneAtNoon(),
                "HOTBOARD_JWT_SECRET", UUID.randomUUID().toString(),
                "HOTBOARD_INGEST_TOKEN", UUID.randomUUID().toString(),
                "HOTBOARD_ADMIN_TOKEN", UUID.randomUUID().toString()));
    }

    public static String zoneAtNoon() {
        return ZoneOffset.ofHours(12 - LocalTime.now(ZoneOffset.UTC).getHour()).getId();
    }

    /** Returns once the roles are ready. */
    public static TestNode start(Map<String, String> variables, Path dataDir, String... roles) {
        Settings settings = new Settings(variables);
        TestNode started =
                new TestNode(Node.start(settings, dataDir, Role.named(List.of(roles), settings), 0), settings);
        try {
            await().atMost(PATIENCE)
                    .untilAsserted(() -> started.api().get("/health/ready").expect(200));
            return started;
        } catch (RuntimeException neverReady) {
            started.close();
            throw neverReady;
        }
    }

    public ApiClient api() {
        return ApiClient.onPort(node.port());
    }

    public ApiClient newUser() {
        return api().bearing(new UserTokens(settings, Clock.systemUTC()).issue(USERS.incrementAndGet()));
    }

    public ApiClient admin() {
        return api().bearing(settings.get(SettingsCatalog.ADMIN_TOKEN));
    }

    public ApiClient ingest() {
        return api().bearing(settings.get(SettingsCatalog.INGEST_TOKEN));
    }

    /** The id of a new article by a new user. */
    public String newArticle(String board) {
        return newUser()
                .post("/api/articles", Map.of("title", "A title", "content", "Some text", "boardId", board))
                .expect(201)
                .get("id")
                .asText();
    }

    /** Waits until today's daily list of the board is these {@code id=score} pairs. */
    public void awaitDaily(String board, String... expected) {
        await().atMost(PATIENCE).untilAsserted(() -> {
            List<String> listed = new ArrayList<>();
            api().get("/api/rankings/daily?boardId=" + board)
                    .expect(200)
                    .get("articles")
                    .forEach(entry -> listed.add(entry.get("id").asText() + "=" + entry.get("score")));
            assertThat(listed).containsExactly(expected);
        });
    }

    @Override
    public void close() {
        node.close();
    }
}

package dev.hotboard.app.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.Main;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.KafkaBroker;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Searches everything that Hotboard stores for a marker in an erased user's email, nickname and writing. */
class ErasureIT {
    private static final String MARKER = "zq7marker";

    @TempDir
    private Path dataDir;

    private final Map<String, String> settings = TestNode.installation(TestServers.shared());

    private KafkaBroker broker;
    private StoredText stored;

    @BeforeEach
    void startABrokerThatCleansOften(@TempDir Path kafkaDir) throws IOException {
        broker = new KafkaBroker(
                kafkaDir,
                Ports.free(),
                Map.of(
                        "log.retention.check.interval.ms",
                        "500",
                        "log.cleaner.backoff.ms",
                        "200",
                        "log.initial.task.delay.ms",
                        "0"));
        broker.start();
        settings.putAll(Map.of("HOTBOARD_KAFKA_SERVERS", broker.servers(), "HOTBOARD_PARTITIONS", "2"));
        stored = new StoredText(settings, dataDir, kafkaDir);
        Files.write(
                Settings.file(dataDir),
                settings.entrySet().stream().map(Object::toString).toList());
    }

    @AfterEach
    void stopBroker() {
        broker.stop();
    }

    @Test
    void nothingOfTheUserIsLeftButTheIdAndTheShapeOfThreads() throws Exception {
        try (TestNode hotboard = TestNode.start(settings, dataDir, "all")) {
            ApiClient api = hotboard.api();
            Map<String, String> account =
                    Map.of("email", MARKER + "@example.com", "password", "correct horse", "nickname", MARKER);
            ApiClient user = api.bearing(api.post("/api/users/signup", account)
                    .expect(201)
                    .get("accessToken")
                    .asText());
            ApiClient other = hotboard.newUser();
            Stream.of(user, other)
                    .forEach(each -> each.put("/api/users/me/notifications", Map.of("enabled", true))
                            .expect(204));
            String own = idOf(user.with("Idempotency-Key", "k")
                    .post("/api/articles", Map.of("title", MARKER, "content", MARKER, "boardId", "b")));
            user.post(
                            "/api/articles",
                            Map.of(
                                    "title",
                                    MARKER,
                                    "content",
                                    MARKER,
                                    "boardId",
                                    "b",
                                    "openAt",
                                    Instant.now().plusSeconds(3_600)))
                    .expect(201);
            String deleted =
                    idOf(user.post("/api/articles", Map.of("title", MARKER, "content", MARKER, "boardId", "b")));
            user.delete("/api/articles/" + deleted).expect(204);
            String foreign =
                    idOf(other.post("/api/articles", Map.of("title", "Stays", "content", "c", "boardId", "b")));
            String answered = comment(user, foreign, null, MARKER);
            String reply = comment(other, foreign, answered, "A reply");
            comment(user, foreign, null, MARKER);
            comment(user, own, comment(other, own, null, "Under it"), MARKER);
            user.put("/api/articles/" + foreign + "/likes", "").expect(200);
            hotboard.awaitDaily("b", foreign + "=9", own + "=4");
            String userId =
                    api.get("/api/articles/" + own).expect(200).at("/writer/id").asText();
            api.get("/api/articles?boardId=b").expect(200);
            await().atMost(TestNode.PATIENCE)
                    .until(() -> other.get("/api/notifications").text().contains(MARKER));
            assertThat(Stream.of(stored.mysql(), stored.redis(), stored.export()))
                    .allMatch(text -> text.contains(MARKER));

            user.delete("/api/users/me").expect(202);

            user.post("/api/articles", Map.of("title", "t", "content", "c", "boardId", "b"))
                    .refused(401);
            api.post("/api/users/login", account).refused(401);
            api.get("/api/users/" + userId).refused(404);
            hotboard.awaitDaily("b", foreign + "=2");
            await().atMost(TestNode.PATIENCE).pollInSameThread().untilAsserted(() -> {
                assertThat(stored.mysql()).doesNotContain(MARKER);
                assertThat(stored.redis()).doesNotContain(MARKER);
                assertThat(stored.export()).doesNotContain(MARKER).contains("USER_ERASED");
                user.get("/api/notifications").refused(401);
                api.get("/api/articles/" + own).refused(404);
                assertThat(api.get("/api/articles/" + foreign + "/likes/count").text())
                        .isEqualTo("0");
            });
            JsonNode thread =
                    api.get("/api/comments/cursor?articleId=" + foreign).expect(200);
            assertThat(thread.findValuesAsText("id")).containsExactly(answered, reply);
            assertThat(thread.findValuesAsText("isTombstoned")).containsExactly("true", "false");
            assertThat(Main.commandLine().execute("audit", "--data-dir=" + dataDir))
                    .isZero();

            hotboard.admin().delete("/api/admin/users/" + userId + "/excluded").expect(204);
            hotboard.ingest()
                    .post(
                            "/api/events",
                            List.of(
                                    ModerationIT.event(
                                            "ARTICLE_CREATED",
                                            "fed",
                                            Instant.now(),
                                            Map.of("title", MARKER, "boardId", "b", "writerId", userId)),
                                    ModerationIT.event(
                                            "ARTICLE_LIKED", foreign, Instant.now(), Map.of("userId", userId)),
                                    ModerationIT.event("ARTICLE_VIEWED", "fed", Instant.now(), Map.of()),
                                    ModerationIT.event("ARTICLE_VIEWED", foreign, Instant.now(), Map.of())))
                    .expect(202);
            hotboard.awaitDaily("b", foreign + "=3");
            assertThat(stored.redis() + stored.export()).doesNotContain(MARKER);
        }
        assertKafkaForgets();
    }

    /** Checks the limits that the manual's time follows from, and then lets that time pass by shortening them. */
    private void assertKafkaForgets() throws Exception {
        String prefix = settings.get("HOTBOARD_TOPIC_PREFIX");
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", broker.servers()))) {
            List<String> topics = admin.listTopics().names().get().stream()
                    .filter(name -> name.startsWith(prefix))
                    .toList();
            assertThat(stored.kafkaFiles()).contains(MARKER);
            for (String topic : topics) {
                ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
                Config config =
                        admin.describeConfigs(List.of(resource)).all().get().get(resource);
                boolean compacts = config.get("cleanup.policy").value().equals("compact");
                String limit = compacts ? "max.compaction.lag.ms" : "retention.ms";
                if (!topic.endsWith("ranker-settings")) {
                    assertThat(Duration.ofMillis(
                                    Long.parseLong(config.get(limit).value())))
                            .as(topic)
                            .isBetween(Duration.ZERO, Duration.ofDays(compacts ? 1 : 14));
                    // The compaction lag closes segments too.
                    assertThat(Duration.ofMillis(Long.parseLong(
                                    config.get(compacts ? limit : "segment.ms").value())))
                            .as(topic)
                            .isLessThanOrEqualTo(Duration.ofDays(1));
                    admin.incrementalAlterConfigs(Map.of(
                                    resource,
                                    Stream.of(limit, "file.delete.delay.ms")
                                            .map(name -> new AlterConfigOp(
                                                    new ConfigEntry(name, "100"), AlterConfigOp.OpType.SET))
                                            .toList()))
                            .all()
                            .get();
                }
            }
        }
        // No event comes any more. A ranker that starts does what it otherwise does each hour.
        try (TestNode ranker = TestNode.start(settings, dataDir, "ranker")) {
            await().atMost(TestNode.PATIENCE)
                    .pollInterval(Duration.ofSeconds(1))
                    .ignoreExceptions()
                    .untilAsserted(
                            () -> assertThat(stored.kafkaFiles().lines()).noneMatch(line -> line.contains(MARKER)));
        }
    }

    private static String comment(ApiClient user, String article, String parent, String content) {
        Map<String, String> body = new HashMap<>(Map.of("articleId", article, "content", content));
        body.put("parentId", parent);
        return idOf(user.post("/api/comments", body));
    }

    private static String idOf(ApiClient.Reply created) {
        return created.expect(201).get("id").asText();
    }
}

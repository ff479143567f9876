package dev.hotboard.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.ApiClient;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningsIT {
    private final Map<String, String> settings = TestNode.installation(TestServers.shared());

    @Test
    void anAnnouncementDueWhileEverySchedulerWasDownOpensOnceAndIsToldOnce(@TempDir Path dataDir) {
        try (TestNode rest = TestNode.start(settings, dataDir, "relay", "ranker", "query", "like", "notifier")) {
            ApiClient subscriber = rest.newUser();
            subscriber
                    .put("/api/users/me/notifications", Map.of("enabled", true))
                    .expect(204);
            String announcement;
            Instant openAt;
            try (TestNode scheduler = TestNode.start(settings, dataDir, "article")) {
                openAt = Instant.now().plusSeconds(8);
                announcement = id(scheduler
                        .admin()
                        .post(
                                "/api/admin/announcements",
                                Map.of("title", "t", "content", "c", "boardId", "b", "openAt", openAt)));
            }
            await().atMost(TestNode.PATIENCE).until(() -> Instant.now().isAfter(openAt));
            rest.api().get("/api/articles/" + announcement).refused(404);

            try (TestNode one = TestNode.start(settings, dataDir, "article", "notifier");
                    TestNode other = TestNode.start(settings, dataDir, "article")) {
                await().atMost(TestNode.PATIENCE).until(() -> like(rest.newUser(), announcement) == 200);
                rest.awaitDaily("b", announcement + "=3");

                // Yesterday's list changes first, so by the time today's is told, it would have been too.
                ApiClient writer = ApiClient.onPort(other.node().port())
                        .with("Authorization", subscriber.headers().get("Authorization"));
                JsonNode own = writer.post("/api/articles", Map.of("title", "t", "content", "c", "boardId", "c"))
                        .expect(201);
                rest.ingest()
                        .post("/api/events", yesterdaysHit(own.at("/writer/id").asText()))
                        .expect(202);
                like(rest.newUser(), own.get("id").asText());

                await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
                    JsonNode inbox = subscriber.get("/api/notifications").expect(200);
                    assertThat(inbox.findValuesAsText("articleId"))
                            .containsExactlyInAnyOrder(own.get("id").asText(), announcement);
                    assertThat(inbox.findValuesAsText("type"))
                            .containsExactlyInAnyOrder("BECAME_HOT", "ARTICLE_OPENED");
                });
            }
        }
    }

    private static List<Map<String, Object>> yesterdaysHit(String writer) {
        Instant at = Instant.now().minus(Duration.ofDays(1));
        Map<String, String> article = Map.of("title", "t", "boardId", "c", "writerId", writer);
        return List.of(
                Map.of(
                        "eventId",
                        "1",
                        "type",
                        "ARTICLE_CREATED",
                        "articleId",
                        "old",
                        "occurredAt",
                        at,
                        "payload",
                        article),
                Map.of("eventId", "2", "type", "ARTICLE_LIKED", "articleId", "old", "occurredAt", at));
    }

    private static int like(ApiClient user, String article) {
        return user.put("/api/articles/" + article + "/likes", "").status();
    }

    private static String id(ApiClient.Reply created) {
        return created.expect(201).get("id").asText();
    }
}

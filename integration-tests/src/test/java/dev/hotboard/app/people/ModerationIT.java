package dev.hotboard.app.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.ApiClient;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a moderator does and sees, on a whole installation. */
class ModerationIT {
    @TempDir
    private static Path dataDir;

    private static Map<String, String> settings;

    @AutoClose
    private static TestNode hotboard;

    private final ApiClient admin = hotboard.admin();

    @BeforeAll
    static void start() {
        settings = TestNode.installation(TestServers.shared());
        settings.putAll(Map.of(
                "HOTBOARD_SIGNUP",
                "false",
                "HOTBOARD_PUBLIC_URL",
                "https://forum.example/hot",
                "HOTBOARD_UNRANKED_BOARDS",
                "ring-staff"));
        hotboard = TestNode.start(settings, dataDir, "gateway", "write", "relay", "ranker", "query");
    }

    @Test
    void aRingIsFoundAndLeavesTodaysAndPastListsUntilItIsRestored() {
        Instant now = Instant.now();
        Instant yesterday = now.minus(Duration.ofDays(1));
        List<String> ring =
                IntStream.range(0, 1_000).mapToObj(n -> "member" + n).toList();
        List<Object> events = new ArrayList<>();
        for (Map.Entry<String, Instant> article :
                Map.of("pushed", now, "old", yesterday).entrySet()) {
            events.add(event(
                    "ARTICLE_CREATED", article.getKey(), article.getValue(), Map.of("title", "T", "boardId", "ring")));
            Stream.concat(ring.stream(), Stream.of("honest"))
                    .forEach(user -> events.add(
                            event("ARTICLE_LIKED", article.getKey(), article.getValue(), Map.of("userId", user))));
        }
        events.add(event("COMMENT_CREATED", "pushed", now, Map.of("userId", "member7")));
        events.add(event(
                "ARTICLE_CREATED", "theirs", now, Map.of("title", "T", "boardId", "ring", "writerId", "member7")));
        events.add(event("ARTICLE_CREATED", "private", now, Map.of("title", "T", "boardId", "ring-staff")));
        events.add(event("ARTICLE_VIEWED", "theirs", now, Map.of()));
        for (int from = 0; from < events.size(); from += 1_000) {
            hotboard.ingest()
                    .post("/api/events", events.subList(from, Math.min(from + 1_000, events.size())))
                    .expect(202);
        }
        String pastList = "ring&date=" + LocalDate.ofInstant(yesterday, ZoneId.of(settings.get("HOTBOARD_ZONE")));
        hotboard.awaitDaily("ring", "pushed=3005", "theirs=1");
        awaitItems(hotboard.api(), "/api/boards?q=ring", List.of("id", "articleCount"), "ring 3");
        awaitItems(
                admin,
                "/api/admin/articles/pushed/pushers?size=2",
                List.of("userId", "points"),
                "member7 5",
                "honest 3");
        awaitItems(
                admin,
                "/api/admin/users/member7/pushes",
                List.of("articleId", "points", "excluded"),
                "pushed 5 false",
                "old 3 false");

        admin.post("/api/admin/excluded-users", Map.of("userIds", ring)).expect(204);

        hotboard.awaitDaily("ring", "pushed=3");
        hotboard.awaitDaily(pastList, "old=3");
        assertThat(admin.get("/api/articles/theirs/score").text()).contains("WRITER_EXCLUDED");
        hotboard.api().get("/api/articles/theirs/score").refused(404);
        awaitItems(admin, "/api/admin/excluded-users?size=2", List.of("userId"), "member0", "member1");

        admin.delete("/api/admin/users/member7/excluded").expect(204);

        hotboard.awaitDaily("ring", "pushed=8", "theirs=1");
        hotboard.awaitDaily(pastList, "old=6");
        awaitItems(admin, "/api/admin/log?size=1", List.of("action", "target"), "restore member7");
    }

    @Test
    void hiddenArticlesAreListedHoweverTheyWereHiddenAndCanBeFoundPageByPage() {
        String own = hotboard.newArticle("hiding");
        hotboard.ingest()
                .post(
                        "/api/events",
                        List.of(event("ARTICLE_HIDDEN", "unknown", Instant.now().minusSeconds(60), Map.of())))
                .expect(202);
        admin.put("/api/admin/articles/" + own + "/hidden", "").expect(204);

        awaitItems(admin, "/api/admin/hidden-articles", List.of("id", "title"), own + " A title", "unknown null");
        String cursor = admin.get("/api/admin/hidden-articles?size=1")
                .expect(200)
                .get("nextCursor")
                .asText();
        awaitItems(admin, "/api/admin/hidden-articles?cursor=" + cursor, List.of("id"), "unknown");
        admin.get("/api/admin/hidden-articles?cursor=!").refused(400);

        admin.delete("/api/admin/articles/" + own + "/hidden").expect(204);
        awaitItems(admin, "/api/admin/hidden-articles", List.of("id"), "unknown");
    }

    @Test
    void aGatewayWithoutABoardErasesAndDeletesInTheRanker() {
        Map<String, String> listsOnly = new HashMap<>(settings);
        listsOnly.remove("HOTBOARD_MYSQL_URL");
        for (String id : List.of("spam", "erased")) {
            hotboard.ingest()
                    .post(
                            "/api/events",
                            List.of(
                                    event(
                                            "ARTICLE_CREATED",
                                            id,
                                            Instant.now(),
                                            Map.of("title", "T", "boardId", "fed", "writerId", "writer-of-" + id)),
                                    event("ARTICLE_VIEWED", id, Instant.now(), Map.of("count", id.length()))))
                    .expect(202);
        }
        hotboard.awaitDaily("fed", "erased=6", "spam=4");
        try (TestNode gateway = TestNode.start(listsOnly, dataDir, "gateway", "query")) {
            await().atMost(TestNode.PATIENCE)
                    .untilAsserted(() ->
                            gateway.admin().delete("/api/admin/articles/spam").expect(204));
            gateway.admin().delete("/api/admin/users/writer-of-erased").expect(202);
        }
        hotboard.awaitDaily("fed");
    }

    @Test
    void theIngestTokenCannotExcludeAnybody() {
        hotboard.ingest()
                .post("/api/events", List.of(event("USER_EXCLUDED", "1", Instant.now(), Map.of())))
                .refused(400);
    }

    @Test
    void signUpIsClosedAndFeedsHaveThePublicAddress() {
        hotboard.api()
                .post(
                        "/api/users/signup",
                        Map.of("email", "a@example.com", "password", "correct horse", "nickname", "n"))
                .refused(403);
        assertThat(hotboard.api().get("/api/rankings/daily/feed.atom").text())
                .contains("https://forum.example/hot/api/rankings/daily/feed.atom")
                .doesNotContain("127.0.0.1");
    }

    @Test
    void aNotifierThatWasDownTellsOfCommentsAndOfAnArticleThatWasHotMeanwhileAndTakesBackWhatIsDeleted() {
        Map<String, String> own = TestNode.installation(TestServers.shared());
        try (TestNode board = TestNode.start(own, dataDir.resolve("board"), "write", "relay", "ranker", "query")) {
            ApiClient writer = board.newUser();
            ApiClient reader = board.newUser();
            try (TestNode notifier = TestNode.start(own, dataDir.resolve("notifier"), "notifier")) {
                Stream.of(writer, reader)
                        .forEach(user -> at(notifier, user)
                                .put("/api/users/me/notifications", Map.of("enabled", true))
                                .expect(204));
            }
            String article = writer.post("/api/articles", Map.of("title", "t", "content", "c", "boardId", "b"))
                    .expect(201)
                    .get("id")
                    .asText();
            String comment = reader.post("/api/comments", Map.of("articleId", article, "content", "c"))
                    .expect(201)
                    .get("id")
                    .asText();
            String reply = writer.post(
                            "/api/comments", Map.of("articleId", article, "parentId", comment, "content", "c"))
                    .expect(201)
                    .get("id")
                    .asText();
            await().atMost(TestNode.PATIENCE)
                    .until(() -> board.api().get("/api/rankings/daily").text().contains(article));
            List<Object> better = new ArrayList<>();
            for (int n = 0; n < 10; n++) {
                better.add(event(
                        "ARTICLE_CREATED", "better" + n, Instant.now(), Map.of("title", "T", "boardId", "other")));
                better.add(event("ARTICLE_VIEWED", "better" + n, Instant.now(), Map.of("count", 99)));
            }
            board.ingest().post("/api/events", better).expect(202);
            await().atMost(TestNode.PATIENCE)
                    .until(() -> !board.api().get("/api/rankings/daily").text().contains(article));

            try (TestNode notifier = TestNode.start(own, dataDir.resolve("notifier"), "notifier")) {
                ApiClient inbox = at(notifier, writer);
                await().atMost(TestNode.PATIENCE)
                        .untilAsserted(() -> assertThat(
                                        inbox.get("/api/notifications").json().findValuesAsText("type"))
                                .containsExactlyInAnyOrder("COMMENTED", "BECAME_HOT"));
                awaitItems(
                        at(notifier, reader), "/api/notifications", List.of("type", "commentId"), "REPLIED " + reply);
                assertThat(inbox.get("/api/notifications/unread-count").text()).isEqualTo("2");
                inbox.put("/api/notifications/read", "").expect(204);
                assertThat(inbox.get("/api/notifications/unread-count").text()).isEqualTo("0");
                assertThat(at(notifier, reader)
                                .get("/api/notifications/unread-count")
                                .text())
                        .isEqualTo("1");

                board.admin().delete("/api/admin/comments/" + reply).expect(204);
                awaitItems(at(notifier, reader), "/api/notifications", List.of("type"));
                assertThat(at(notifier, reader)
                                .get("/api/notifications/unread-count")
                                .text())
                        .isEqualTo("0");
                board.admin().delete("/api/admin/articles/" + article).expect(204);
                awaitItems(inbox, "/api/notifications", List.of("type"));
            }
        }
    }

    private static ApiClient at(TestNode node, ApiClient caller) {
        return new ApiClient(node.api().base(), caller.headers());
    }

    private static void awaitItems(ApiClient caller, String path, List<String> fields, String... expected) {
        await().atMost(TestNode.PATIENCE)
                .untilAsserted(() -> assertThat(caller.get(path).expect(200).get("items"))
                        .map(item -> fields.stream()
                                .map(field -> item.path(field).asText())
                                .collect(Collectors.joining(" ")))
                        .containsExactly(expected));
    }

    static Map<String, Object> event(String type, String article, Instant at, Map<String, Object> payload) {
        return Map.of(
                "eventId",
                UUID.randomUUID().toString(),
                "type",
                type,
                "articleId",
                article,
                "occurredAt",
                at,
                "payload",
                payload);
    }
}

package dev.hotboard.app.openapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.testing.ApiClient;
import io.javalin.Javalin;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenApiIT {
    private static final Map<Set<Access>, String> SECURITY = Map.of(
            Set.of(), "",
            Set.of(Access.USER), "[{\"user\":[]}]",
            Set.of(Access.OPTIONAL_USER), "[{},{\"user\":[]}]",
            Set.of(Access.ADMIN), "[{\"admin\":[]}]",
            Set.of(Access.READER), "[{},{\"read\":[]}]",
            Set.of(Access.READER, Access.OPTIONAL_ADMIN), "[{},{\"read\":[]},{\"admin\":[]}]",
            Set.of(Access.INGEST), "[{\"ingest\":[]}]");
    private static final Map<String, String> ARTICLE = Map.of("title", "제목 🔥", "content", "Text", "boardId", "b");
    private static final Map<String, String> EDIT = Map.of("title", "Edited", "content", "Text");

    @TempDir
    private static Path dataDir;

    @AutoClose
    private static TestNode hotboard;

    private final ApiClient anybody = hotboard.api();
    private final Contract contract = new Contract(anybody.get("/openapi.json").expect(200));

    @BeforeAll
    static void start() {
        hotboard = TestNode.start(TestNode.installation(TestServers.shared()), dataDir, "all");
    }

    @Test
    void theDocumentListsExactlyTheRoutesAndWhoMayCallThem() {
        Map<String, String> served = new TreeMap<>();
        Javalin.create(config -> {
            config.events.handlerAdded(route -> {
                if (route.getPath().matches("/(api/|health/|metrics|openapi).*")
                        && route.getHttpMethod().isHttpMethod()) {
                    served.put(
                            route.getHttpMethod().name() + " " + route.getPath(),
                            SECURITY.get(Set.copyOf(route.getRoles())));
                }
            });
            hotboard.node().routes().forEach(feature -> feature.register(config.routes));
        });
        Map<String, String> documented = new TreeMap<>();
        contract.operations()
                .forEach((name, operation) ->
                        documented.put(name, operation.path("security").toString()));

        assertThat(served).containsExactlyInAnyOrderEntriesOf(documented);
    }

    @Test
    void everyOperationAnswersAsDocumented() throws Exception {
        ApiClient writer = signUp();
        String article = contract.call(writer, "POST /api/articles", "", ARTICLE, 201)
                .get("id")
                .asText();
        engage(writer, article);
        comment(writer, article);
        rank(article);
        applyRules();
        manageWebhook();
        walkOwnRanking();
        moderate(article);
        readAndChange(writer, article);
        announce();
        contract.call(writer, "DELETE /api/users/me", "", 202);
        for (String path : List.of("/health/live", "/health/ready", "/metrics", "/openapi.json")) {
            contract.call(hotboard.admin(), "GET " + path, "", 200);
        }

        assertThat(contract.succeeded())
                .containsExactlyElementsOf(contract.operations().keySet());
    }

    @Test
    void everyGuardedOperationRefusesAStrangerAsDocumented() {
        contract.operations().forEach((name, operation) -> {
            if (operation.at("/security/0").size() > 0) {
                contract.call(anybody, name, "1", 401);
                // Nor does a token of another kind serve.
                boolean isForUsers = operation.at("/security/0").has("user");
                contract.call(isForUsers ? hotboard.ingest() : hotboard.newUser(), name, "1", 401);
            }
        });
    }

    @Test
    void swaggerUiLoadsNothingFromOutside() {
        ApiClient.Reply page = anybody.get("/docs");
        List<String> assets = Pattern.compile("(?:src|href)=\"(?!data:)([^\"]+)\"")
                .matcher(page.text())
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(page.header("Content-Security-Policy")).startsWith("default-src 'self'");
        assertThat(assets).hasSize(3).allSatisfy(asset -> {
            assertThat(asset).startsWith("/docs/");
            assertThat(anybody.get(asset).status()).isEqualTo(200);
        });
    }

    private ApiClient signUp() {
        Map<String, String> account = Map.of("email", "a@example.com", "password", "correct horse", "nickname", "닉");
        contract.call(anybody, "POST /api/users/signup", "", account, 201);
        contract.call(anybody, "POST /api/users/signup", "", account, 409);
        contract.call(anybody, "POST /api/users/login", "", Map.of("email", "a@example.com", "password", "wrong"), 401);
        Map<String, String> login = Map.of("email", "a@example.com", "password", "correct horse");
        return anybody.bearing(contract.call(anybody, "POST /api/users/login", "", login, 200)
                .get("accessToken")
                .asText());
    }

    private void engage(ApiClient user, String article) {
        for (String operation : List.of(
                "POST /api/articles/{id}/likes/toggle",
                "DELETE /api/articles/{id}/likes",
                "PUT /api/articles/{id}/likes",
                "GET /api/articles/{id}/likes/is-liked",
                "GET /api/articles/{id}/likes/count",
                "POST /api/articles/{id}/views",
                "GET /api/articles/{id}/views/count",
                "GET /api/articles/{id}/comments/count")) {
            contract.call(user, operation, article, 200);
            contract.call(user, operation, "1", 404);
        }
    }

    private void comment(ApiClient user, String article) {
        JsonNode parent =
                contract.call(user, "POST /api/comments", "", Map.of("articleId", article, "content", "c"), 201);
        String id = parent.get("id").asText();
        contract.call(anybody, "GET /api/users/{id}", parent.get("writerId").asText(), 200);
        contract.call(
                user, "POST /api/comments", "", Map.of("articleId", article, "parentId", id, "content", "c"), 201);
        contract.call(user, "PUT /api/comments/{id}", id, Map.of("content", "edited"), 200);
        contract.call(hotboard.newUser(), "DELETE /api/comments/{id}", id, 403);
        contract.call(user, "DELETE /api/comments/{id}", id, 204);
        contract.call(anybody, "GET /api/comments/{id}", id, 200);
        contract.call(anybody, "GET /api/comments/cursor?size=1&articleId=" + article, "", 200);
    }

    private void rank(String article) throws Exception {
        Map<String, String> like = Map.of(
                "eventId",
                "e",
                "type",
                "ARTICLE_LIKED",
                "articleId",
                article,
                "occurredAt",
                Instant.now().toString());
        contract.call(hotboard.ingest(), "POST /api/events", "", List.of(like), 202);
        contract.call(hotboard.ingest(), "POST /api/events", "", List.of(Map.of()), 400);
        hotboard.awaitDaily("b", article + "=9");
        for (String ranking : List.of("trending", "weekly", "daily")) {
            contract.call(anybody, "GET /api/rankings/{ranking}", ranking, 200);
            contract.call(anybody, "GET /api/rankings/{ranking}/feed.atom", ranking, 200);
        }
        contract.call(anybody, "GET /api/rankings/{ranking}?date=never", "daily", 400);
        contract.call(anybody, "GET /api/rankings/{ranking}", "hourly", 404);
        String today = anybody.get("/api/rankings/daily").json().get("date").asText();
        contract.call(anybody, "GET /api/hot-articles/date/{date}", today.replace("-", ""), 200);
        await().atMost(TestNode.PATIENCE)
                .untilAsserted(() -> contract.call(anybody, "GET /api/articles/{id}/score", article, 200));
        try (BufferedReader stream = new BufferedReader(new InputStreamReader(
                anybody.base().resolve("/api/rankings/daily/stream").toURL().openStream(), StandardCharsets.UTF_8))) {
            String first = stream.lines()
                    .filter(line -> line.startsWith("data:"))
                    .findFirst()
                    .orElseThrow();
            JsonNode list = contract.operations().get("GET /api/rankings/{ranking}");
            contract.check(
                    "the stream",
                    list.at("/responses/200/content/application~1json/schema"),
                    Json.MAPPER.readTree(first.substring(5)));
            contract.succeeded().add("GET /api/rankings/{ranking}/stream");
        }
        contract.call(hotboard.admin(), "PUT /api/admin/articles/{id}/hidden", article, 204);
        contract.call(hotboard.admin(), "DELETE /api/admin/articles/{id}/hidden", article, 204);
    }

    private void applyRules() {
        ApiClient admin = hotboard.admin();
        Map<String, Object> top =
                Map.of("score", "likes / (age + 2)", "articles", "P7D", "by", List.of("tag", "writer"));
        Map<String, Object> rules = Map.of("rankings", Map.of("top", top));
        contract.call(admin, "PUT /api/admin/rules", "", Map.of("rankings", Map.of("top", Map.of())), 400);
        JsonNode version =
                contract.call(admin, "PUT /api/admin/rules", "", rules, 202).get("version");
        JsonNode served = await().atMost(TestNode.PATIENCE)
                .until(
                        () -> contract.call(admin, "GET /api/admin/rules", "", 200),
                        status -> status.get("servedVersion").equals(version));
        assertThat(served.get("rules")).isEqualTo(Json.MAPPER.valueToTree(rules));
        contract.call(admin, "POST /api/admin/rules/check", "", rules, 200);
        // A slow machine answers 202 first.
        await().atMost(TestNode.PATIENCE)
                .untilAsserted(() -> contract.call(admin, "POST /api/admin/rules/preview?ranking=top", "", rules, 200));
    }

    private void manageWebhook() {
        ApiClient admin = hotboard.admin();
        String url = hotboard.api().base() + "/nowhere";
        contract.call(admin, "POST /api/admin/webhooks", "", Map.of("url", url), 400);
        Map<String, Object> webhook = Map.of("url", url, "ranking", "daily", "top", 1, "boardId", "empty");
        String id = contract.call(admin, "POST /api/admin/webhooks", "", webhook, 201)
                .get("id")
                .asText();
        contract.call(admin, "GET /api/admin/webhooks", "", 200);
        contract.call(admin, "DELETE /api/admin/webhooks/{id}", id, 204);
        contract.call(admin, "DELETE /api/admin/webhooks/{id}", id, 404);
    }

    private void walkOwnRanking() {
        String now = Instant.now().toString();
        for (String id : List.of("tagged1", "tagged2")) {
            Map<String, Object> text = Map.of("title", "t", "boardId", "own", "writerId", "w", "tags", List.of("t"));
            Map<String, Object> likes = Map.of("signal", "likes", "key", "k", "count", 5);
            contract.call(
                    hotboard.ingest(),
                    "POST /api/events",
                    "",
                    List.of(
                            Map.of(
                                    "eventId",
                                    id + "c",
                                    "type",
                                    "ARTICLE_CREATED",
                                    "articleId",
                                    id,
                                    "occurredAt",
                                    now,
                                    "payload",
                                    text),
                            Map.of(
                                    "eventId",
                                    id + "s",
                                    "type",
                                    "SIGNAL_SET",
                                    "articleId",
                                    id,
                                    "occurredAt",
                                    now,
                                    "payload",
                                    likes)),
                    202);
        }
        contract.call(anybody, "GET /api/rankings", "", 200);
        String page = "GET /api/rankings/{ranking}?limit=1&tag=t";
        JsonNode cursor = await().atMost(TestNode.PATIENCE)
                .until(() -> contract.call(anybody, page, "top", 200).get("nextCursor"), JsonNode::isTextual);
        contract.call(anybody, page + "&cursor=" + cursor.asText(), "top", 200);
        contract.call(anybody, "GET /api/rankings/{ranking}?writerId=w", "top", 200);
        await().atMost(TestNode.PATIENCE)
                .untilAsserted(() -> contract.call(anybody, "GET /api/articles/{id}/score", "tagged1", 200));
    }

    private void moderate(String article) {
        ApiClient admin = hotboard.admin();
        String spam = hotboard.newArticle("spam");
        Map<String, String> comment = Map.of("articleId", spam, "content", "c");
        ApiClient retrying = hotboard.newUser().with("Idempotency-Key", "k");
        JsonNode written = contract.call(retrying, "POST /api/comments", "", comment, 201);
        contract.call(retrying, "POST /api/articles", "", ARTICLE, 422);
        String user = written.get("writerId").asText();
        awaitItem("GET /api/admin/articles/{id}/pushers", spam);
        awaitItem("GET /api/admin/users/{id}/pushes", user);
        contract.call(admin, "PUT /api/admin/articles/{id}/hidden", article, 204);
        contract.call(admin, "PUT /api/admin/users/{id}/excluded", user, 204);
        contract.call(admin, "DELETE /api/admin/users/{id}/excluded", user, 204);
        contract.call(admin, "POST /api/admin/excluded-users", "", Map.of("userIds", List.of("x", "y")), 204);
        contract.call(
                admin, "DELETE /api/admin/comments/{id}", written.get("id").asText(), 204);
        contract.call(admin, "DELETE /api/admin/articles/{id}", spam, 204);
        contract.call(admin, "DELETE /api/admin/users/{id}", user, 202);
        for (String listing : List.of("boards", "admin/hidden-articles", "admin/excluded-users", "admin/log")) {
            awaitItem("GET /api/" + listing + "?size=1", "");
        }
    }

    private void awaitItem(String operation, String parameter) {
        await().atMost(TestNode.PATIENCE)
                .untilAsserted(() -> assertThat(contract.call(hotboard.admin(), operation, parameter, 200)
                                .get("items"))
                        .isNotEmpty());
    }

    private void readAndChange(ApiClient writer, String article) {
        hotboard.newArticle("b");
        contract.call(anybody, "GET /api/articles/{id}", article, 200);
        contract.call(anybody, "GET /api/articles?boardId=b", "", 200);
        contract.call(anybody, "GET /api/articles?size=101", "", 400);
        contract.call(anybody, "GET /api/articles/cursor?boardId=b&size=1", "", 200);
        contract.call(writer, "GET /api/articles/scheduled", "", 200);
        contract.call(writer, "PUT /api/articles/{id}", article, EDIT, 200);
        contract.call(writer, "PUT /api/articles/{id}", article, ARTICLE, 200);
        contract.call(hotboard.newUser(), "PUT /api/articles/{id}", article, EDIT, 403);
        contract.call(writer, "DELETE /api/articles/{id}", article, 204);
    }

    private void announce() {
        ApiClient admin = hotboard.admin();
        ApiClient subscriber = hotboard.newUser();
        contract.call(subscriber, "PUT /api/users/me/notifications", "", Map.of("enabled", true), 204);
        contract.call(subscriber, "GET /api/users/me/notifications", "", 200);
        String id = contract.call(admin, "POST /api/admin/announcements", "", ARTICLE, 201)
                .get("id")
                .asText();
        JsonNode told = await().atMost(TestNode.PATIENCE)
                .until(
                        () -> contract.call(subscriber, "GET /api/notifications", "", 200)
                                .at("/items/0/id"),
                        JsonNode::isTextual);
        contract.call(subscriber, "PUT /api/notifications/{id}/read", told.asText(), 204);
        contract.call(subscriber, "PUT /api/notifications/read", "", 204);
        contract.call(subscriber, "GET /api/notifications/unread-count", "", 200);
        Map<String, String> later = new TreeMap<>(ARTICLE);
        later.put("openAt", Instant.now().plusSeconds(3_600).toString());
        contract.call(admin, "POST /api/admin/announcements", "", later, 201);
        contract.call(admin, "GET /api/admin/announcements", "", 200);
        contract.call(admin, "GET /api/admin/announcements/{id}", id, 200);
        contract.call(anybody, "GET /api/articles/{id}", id, 200);
        contract.call(admin, "PUT /api/admin/announcements/{id}", id, EDIT, 200);
        contract.call(admin, "DELETE /api/admin/announcements/{id}", id, 204);
    }
}

package dev.hotboard.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the public learns of hidden articles and unranked boards. */
class PrivacyIT {
    private static final String SECRET = "Confidential";

    @TempDir
    private static Path dataDir;

    private static Map<String, String> settings;

    @AutoClose
    private static TestNode hotboard;

    @BeforeAll
    static void start() {
        settings = TestNode.installation(TestServers.shared());
        settings.put("HOTBOARD_UNRANKED_BOARDS", "staff");
        hotboard = TestNode.start(settings, dataDir, "gateway", "write", "relay", "ranker", "query");
    }

    @Test
    void anotherSitesWithheldArticleIsLikeAnUnknownOneToAllButTheAdmin() {
        send("101", "open", "ARTICLE_HIDDEN", "ARTICLE_CREATED", "ARTICLE_LIKED");
        send("102", "staff", "ARTICLE_CREATED", "ARTICLE_LIKED");
        send("103", "staff", "ARTICLE_UPDATED");
        send("104", "open", "ARTICLE_HIDDEN");
        awaitScoreForAdmin("101", SECRET);
        awaitScoreForAdmin("102", SECRET);
        awaitScoreForAdmin("103", "no ARTICLE_CREATED");
        awaitScoreForAdmin("104", "no ARTICLE_CREATED");

        for (ApiClient caller : List.of(
                hotboard.api(),
                hotboard.newUser(),
                hotboard.ingest(),
                hotboard.api().bearing("wrong"))) {
            for (String id : List.of("101", "102", "103", "104")) {
                for (String route : List.of("/score", "", "/likes/count", "/comments/count", "/views/count")) {
                    assertThat(caller.get("/api/articles/" + id + route).refused(404))
                            .isEqualTo(caller.get("/api/articles/999" + route)
                                    .refused(404)
                                    .replace("999", id));
                }
            }
        }
        assertThat(listsOf(hotboard.api(), "open", "staff")).noneMatch(list -> list.contains(SECRET + " 10"));
    }

    @Test
    void anArticleThatTheBoardShowsAnywayKeepsItsScore() {
        String hidden = hotboard.newArticle("own");
        hotboard.admin().put("/api/admin/articles/" + hidden + "/hidden", "").expect(204);
        String unranked = hotboard.newArticle("staff");
        awaitScoreForAdmin(hidden, "HIDDEN");
        awaitScoreForAdmin(unranked, "UNRANKED_BOARD");

        assertThat(hotboard.api().get("/api/articles/" + hidden + "/score").text())
                .contains("HIDDEN");
        assertThat(hotboard.api().get("/api/articles/" + unranked + "/score").text())
                .contains("UNRANKED_BOARD");
    }

    @Test
    void aBoardIsWithheldAsSoonAsAReaderIsToldEvenIfNoRankerHasFollowed() {
        send("late", "newly-private", "ARTICLE_CREATED", "ARTICLE_LIKED");
        hotboard.awaitDaily("newly-private", "late=3");
        assertThat(listsOf(hotboard.api(), "newly-private")).allMatch(list -> list.contains(SECRET));

        Map<String, String> stricter = new HashMap<>(settings);
        stricter.put("HOTBOARD_UNRANKED_BOARDS", "staff,newly-private");
        stricter.remove("HOTBOARD_MYSQL_URL");
        try (TestNode reader = TestNode.start(stricter, dataDir, "query")) {
            assertThat(listsOf(reader.api(), "newly-private")).noneMatch(list -> list.contains(SECRET));
            reader.api().get("/api/articles/late/score").refused(404);
        }
    }

    @Test
    void withAReadTokenEveryListAndScoreNeedsItOrTheAdmins(@TempDir Path terminal) throws IOException {
        send("members-only", "members", "ARTICLE_CREATED", "ARTICLE_LIKED");
        awaitScoreForAdmin("members-only", SECRET);
        Map<String, String> guarded = new HashMap<>(settings);
        String token = "the read token of this test";
        guarded.put("HOTBOARD_READ_TOKEN", token);
        guarded.remove("HOTBOARD_MYSQL_URL");
        try (TestNode reader = TestNode.start(guarded, dataDir, "query")) {
            for (String path : List.of(
                    "/rankings/daily",
                    "/rankings/daily/stream",
                    "/rankings/daily/feed.atom",
                    "/hot-articles/date/20260301",
                    "/articles/members-only/score")) {
                assertThat(Stream.of(
                                reader.api(),
                                reader.newUser(),
                                reader.ingest(),
                                reader.api().bearing(token),
                                reader.admin()))
                        .as(path)
                        .extracting(
                                caller -> caller.call("HEAD", "/api" + path, "").status())
                        .containsExactly(401, 401, 401, 200, 200);
                reader.api().get("/api" + path).refused(401);
            }

            Files.write(
                    Settings.file(terminal),
                    List.of("HOTBOARD_URL=" + reader.api().base(), "HOTBOARD_READ_TOKEN=" + token));
            hotboard.awaitDaily("members", "members-only=3");
            StringWriter table = new StringWriter();
            Main.commandLine()
                    .setOut(new PrintWriter(table, true))
                    .execute("top", "--board=members", "--data-dir=" + terminal);
            assertThat(table.toString()).contains(SECRET);
        }
    }

    private static List<String> listsOf(ApiClient api, String... boards) {
        LocalDate today = LocalDate.now(ZoneId.of(settings.get("HOTBOARD_ZONE")));
        List<String> paths =
                new ArrayList<>(List.of("/api/hot-articles/date/" + today.format(DateTimeFormatter.BASIC_ISO_DATE)));
        for (String ranking : List.of("daily", "active", "weekly", "trending")) {
            for (String form : List.of("", "/feed.atom")) {
                paths.add("/api/rankings/" + ranking + form);
                List.of(boards).forEach(board -> paths.add("/api/rankings/" + ranking + form + "?boardId=" + board));
            }
        }
        List<ApiClient.Reply> replies = paths.stream().map(api::get).toList();
        assertThat(replies).allMatch(reply -> reply.status() == 200);
        return replies.stream().map(ApiClient.Reply::text).toList();
    }

    private static void send(String article, String board, String... types) {
        Map<String, String> payload = Map.of("title", SECRET + " " + article, "boardId", board);
        List<Map<String, Object>> events = new ArrayList<>();
        for (String type : types) {
            events.add(Map.of(
                    "eventId",
                    type,
                    "type",
                    type,
                    "articleId",
                    article,
                    "occurredAt",
                    Instant.now(),
                    "payload",
                    payload));
        }
        hotboard.ingest().post("/api/events", events).expect(202);
    }

    private static void awaitScoreForAdmin(String id, String text) {
        await().atMost(TestNode.PATIENCE)
                .untilAsserted(() -> assertThat(hotboard.admin()
                                .get("/api/articles/" + id + "/score")
                                .text())
                        .contains(text));
    }
}

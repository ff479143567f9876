package dev.hotboard.app.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.Receiver;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which entries a webhook is told of, and how. */
class WebhooksIT {
    private static final String PATH = "/api/admin/webhooks";

    @TempDir
    private static Path dataDir;

    private static Map<String, String> settings;

    @AutoClose
    private static TestNode hotboard;

    @AutoClose
    private final Receiver receiver = new Receiver();

    private final Instant lastMonth = Instant.now().minus(Duration.ofDays(30));
    private final WatchedBoard board = new WatchedBoard(hotboard);

    WebhooksIT() throws IOException {}

    @BeforeAll
    static void start() {
        settings = TestNode.installation(TestServers.shared());
        settings.put("HOTBOARD_PUBLIC_URL", "https://board.example/");
        hotboard = TestNode.start(settings, dataDir, "ranker", "relay", "query");
        WatchedBoard.apply(hotboard, WatchedBoard.RULES);
    }

    @AfterEach
    void deleteWebhooks() {
        hotboard.admin()
                .get(PATH)
                .expect(200)
                .findValuesAsText("id")
                .forEach(id -> hotboard.admin().delete(PATH + "/" + id));
    }

    @Test
    void anEntryIsPostedAsItIsListedAndSignedWithTheSecret() throws Exception {
        JsonNode webhook = board.watch(receiver, 1);

        board.publish("a", "제목 🔥", 5, Instant.now());

        Receiver.Request call = receiver.awaitRequests(1).get(0);
        assertThat(call.json().get("type").asText()).isEqualTo("article.became_hot");
        assertThat(Instant.parse(call.json().get("timestamp").asText())).isAfter(lastMonth);
        assertThat(call.json().at("/data/ranking").asText()).isEqualTo("viewed");
        board.awaitList("a");
        assertThat(call.json().at("/data/article"))
                .isEqualTo(hotboard.api()
                        .get("/api/rankings/viewed?boardId=" + board.id())
                        .json()
                        .at("/articles/0"));
        assertThat(call.json().at("/data/link").asText())
                .isEqualTo("https://board.example/?view=article&id=" + board.article("a"));
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(
                Base64.getDecoder().decode(webhook.get("secret").asText().replaceFirst("^whsec_", "")), "HmacSHA256"));
        String signed = String.join(".", call.header("webhook-id"), call.header("webhook-timestamp"), call.body());
        assertThat(call.header("webhook-signature"))
                .isEqualTo("v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed.getBytes(UTF_8))));
        JsonNode listed =
                board.awaitListed(webhook, item -> item.get("lastDelivery").isObject());
        assertThat(listed.at("/lastDelivery/status").asInt()).isEqualTo(204);
        assertThat(listed.get("waiting").asInt()).isZero();
        assertThat(listed.toString()).doesNotContain("whsec_");
    }

    @Test
    void onlyAFirstEntryIntoTheTopIsToldAndNotWhatWasThereAtTheStart() {
        board.publish("before", 10);
        board.publish("below", 5);
        board.awaitList("before", "below");
        board.watch(receiver, 1);

        board.publish("new", 20);
        receiver.awaitArticles(board.articles("new"));
        board.add("before", "views", 20);
        board.awaitList("before", "new", "below");
        board.add("new", "views", 20);
        board.awaitList("new", "before", "below");
        board.add("below", "views", 50);

        receiver.awaitArticles(board.articles("new", "below"));
    }

    @Test
    void oldHistoryIsNoNewsEvenOnAnArticleThatIsAliveButANewEventOnAnOldArticleIs() throws IOException {
        board.publish("alive", 1);
        board.publish("a", 3);
        board.publish("b", 2);
        board.awaitList("a", "b", "alive");
        board.watch(receiver, 2);

        board.publish("yesterday", "Old", 30, Instant.now().minus(Duration.ofHours(20)));
        board.send("alive", "ARTICLE_VIEWED", lastMonth, Map.of("count", 20));
        board.publish("revived", "Old", 10, lastMonth);
        board.awaitList("yesterday", "alive", "revived", "a", "b");
        board.awaitLook();
        board.add("revived", "views", 15);

        receiver.awaitArticles(board.articles("revived"));
    }

    @Test
    void oldEventsThatCannotHaveRaisedAnArticleDoNotSilenceItsNewOnes() {
        Map<String, Object> webhook =
                Map.of("url", receiver.url(), "ranking", "active", "top", 3, "boardId", board.id());
        hotboard.admin().post(PATH, webhook).expect(201);

        board.post(
                board.event("late", "ARTICLE_CREATED", lastMonth, Map.of("title", "Old", "boardId", board.id())),
                board.event("late", "ARTICLE_VIEWED", lastMonth, Map.of()),
                board.event("late", "ARTICLE_VIEWED", Instant.now(), Map.of()));

        receiver.awaitArticles(board.articles("late"));
    }

    @Test
    void anImportOfTotalsOrOfARemovalIsNoNewsButAnUnhideIs() throws IOException {
        board.publish("hidden", "Old", 900, lastMonth);
        board.hide("hidden");
        board.publish("deleted", "Old", 30, lastMonth);
        board.publish("second", "Old", 20, lastMonth);
        board.awaitList("deleted", "second");
        board.watch(receiver, 1);

        board.send("deleted", "ARTICLE_DELETED", lastMonth.plusSeconds(60), Map.of());
        board.awaitList("second");
        board.awaitLook();
        Path file = Files.writeString(
                dataDir.resolve("posts.csv"),
                "articleId,title,occurredAt,hits\n" + board.article("total") + ",Old," + lastMonth + ",500\n");
        try (HotboardProcess importing = HotboardProcess.run(
                dataDir,
                settings,
                "import",
                file.toString(),
                "--type=ARTICLE_CREATED",
                "--board=" + board.id(),
                "--signal=views=hits")) {
            assertThat(importing.awaitExit()).as(importing::output).isZero();
        }
        board.awaitList("total", "second");
        board.awaitLook();
        board.send("set", "ARTICLE_VIEWED", lastMonth, Map.of("count", 600));
        board.awaitLook();
        board.send(
                "set",
                "ARTICLE_SET",
                Instant.now(),
                Map.of("title", "Old", "boardId", board.id(), "createdAt", lastMonth));
        board.awaitList("set", "total", "second");
        board.awaitLook();
        board.unhide("hidden");

        receiver.awaitArticles(board.articles("hidden"));
    }

    @Test
    void newRulesThatLeaveItsRankingAsItIsLoseNoEntry() {
        board.watch(receiver, 200);
        List<String> published = new ArrayList<>();

        for (int change = 0; change < 2; change++) {
            hotboard.admin()
                    .put("/api/admin/rules", WatchedBoard.RULES + " # " + board.id() + change)
                    .expect(202);
            await().atMost(TestNode.PATIENCE)
                    .pollInSameThread()
                    .pollInterval(Duration.ofMillis(10))
                    .until(() -> {
                        if (published.size() < 200) {
                            published.add(board.article("n" + published.size()));
                            board.publish("n" + (published.size() - 1), 1);
                        }
                        return hotboard.admin()
                                        .get("/api/admin/rules")
                                        .json()
                                        .get("progress")
                                        .asInt()
                                == 1;
                    });
        }

        receiver.awaitRequests(published.size());
        assertThat(receiver.articles()).containsExactlyInAnyOrderElementsOf(published);
    }

    @Test
    void aQuietArticleThatMovesUpIntoAFreePlaceIsTold() {
        board.publish("quiet", "Old", 10, lastMonth);
        board.awaitList("quiet");
        board.publish("spam", 20);
        board.awaitList("spam", "quiet");
        board.watch(receiver, 1);
        board.publish("more", 30);
        receiver.awaitArticles(board.articles("more"));

        board.hide("spam");
        board.hide("more");

        receiver.awaitArticles(board.articles("more", "quiet"));
    }

    @Test
    void whatNewRulesPutOnTopIsNotToldAndARankingThatIsGoneIsNamed() throws IOException {
        board.publish("viewed", 10);
        board.publish("liked", 1);
        board.add("liked", "likes", 5);
        board.awaitList("viewed", "liked");
        JsonNode webhook = board.watch(receiver, 1);
        try {
            WatchedBoard.apply(hotboard, "rankings: {viewed: {score: views + 100 * likes}}");
            board.awaitList("liked", "viewed");
            board.awaitLook();
            WatchedBoard.apply(hotboard, "{}");
            assertThat(board.listed(webhook).get("problem").asText()).startsWith("There is no ranking \"viewed\"");
        } finally {
            WatchedBoard.apply(hotboard, WatchedBoard.RULES);
        }
        board.awaitLook();

        board.publish("after", 50);

        receiver.awaitArticles(board.articles("after"));
    }

    @Test
    void aSilentReceiverDelaysNoOther() throws IOException {
        try (Receiver silent = new Receiver()) {
            silent.answerWith(Receiver.SILENT);
            JsonNode stuck = board.watch(silent, 5);
            board.watch(receiver, 5);

            board.publish("a", 3);
            silent.awaitRequests(1);
            board.publish("b", 2);

            receiver.awaitArticles(board.articles("a", "b"));
            assertThat(board.listed(stuck).get("waiting").asInt()).isEqualTo(2);
        }
    }

    @Test
    void aRedirectIsAFailureAndACallIsHeldBackWhileItsArticleIsHidden() throws IOException {
        receiver.answerWith(307);
        JsonNode webhook = board.watch(receiver, 1);
        board.publish("spam", 3);
        JsonNode failing =
                board.awaitListed(webhook, item -> item.get("lastDelivery").isObject());
        assertThat(failing.at("/lastDelivery/error").asText()).contains("307", "not followed");
        board.hide("spam");
        board.awaitList();
        board.awaitLook();
        int attempts = receiver.requests().size();

        // Its third attempt comes after three seconds, in which the hidden one falls due too.
        board.publish("other", 2);
        board.awaitListed(
                webhook,
                item -> item.at("/lastDelivery/articleId").asText().endsWith("other")
                        && item.at("/lastDelivery/attempt").asInt() >= 3);
        assertThat(receiver.articles().stream().skip(attempts)).containsOnly(board.article("other"));
        receiver.answerWith(200);
        board.unhide("spam");

        board.awaitListed(webhook, item -> item.get("waiting").asInt() == 0);
        assertThat(receiver.articles().stream().skip(attempts)).containsOnlyOnce(board.article("spam"));
        assertThat(receiver.requests()).allMatch(request -> request.path().equals("/hook"));
    }

    @Test
    void aDeletedWebhookIsCalledNoMore() throws IOException {
        try (Receiver kept = new Receiver()) {
            JsonNode webhook = board.watch(receiver, 5);
            board.watch(kept, 5);

            assertThat(hotboard.admin()
                            .delete(PATH + "/" + webhook.get("id").asText())
                            .status())
                    .isEqualTo(204);
            board.publish("a", 2);
            kept.awaitRequests(1);
            board.publish("b", 1);
            kept.awaitRequests(2);

            assertThat(receiver.requests()).isEmpty();
            assertThat(board.listed(webhook).isMissingNode()).isTrue();
        }
    }

    @Test
    void aChatIsSentTheTitleAsPlainText() throws IOException {
        try (Receiver discord = new Receiver()) {
            board.watch(receiver, 1, "slack");
            board.watch(discord, 1, "Discord");

            board.publish("a", "<!channel> @everyone [x](https://evil.example) *&*", 3, Instant.now());

            String link = "https://board.example/?view=article&id=" + board.article("a");
            JsonNode slack = receiver.awaitRequests(1).get(0).json();
            assertThat(slack.get("text").asText())
                    .isEqualTo(
                            "#1 in Most *viewed* on %s: &lt;!channel&gt; @everyone [x](https://evil.example) *&amp;*\n%s",
                            board.id(), link.replace("&", "&amp;"));
            assertThat(slack.get("mrkdwn").asText()).isEqualTo("false");
            JsonNode message = discord.awaitRequests(1).get(0).json();
            assertThat(message.get("content").asText())
                    .isEqualTo(
                            "#1 in Most \\*viewed\\* on %s: \\<!channel\\> @everyone \\[x\\](https\\://evil.example) \\*&\\*\n<%s>",
                            board.id(), link);
            assertThat(message.get("allowed_mentions")).hasToString("{\"parse\":[]}");
        }
    }

    @Test
    void aWrongRequestIsRefusedWithItsCause() {
        Map.<Map<String, Object>, String>of(
                        Map.of("url", "ftp://127.0.0.1/x"), "url must start with http",
                        Map.of("url", "http://127.0.0.1:99999/"), "valid host and port",
                        Map.of("url", "http://me:secret@127.0.0.1/"), "user or password",
                        Map.of("url", "http://127.0.0.1/a b"), "not a valid address",
                        Map.of("ranking", "hourly"), "There is no ranking \"hourly\"",
                        Map.of("top", 0), "top must be a positive integer",
                        Map.of("top", 11), "top must be at most 10",
                        Map.of("format", "teams"), "format must be json, slack or discord")
                .forEach((change, cause) -> {
                    Map<String, Object> webhook =
                            new HashMap<>(Map.of("url", receiver.url(), "ranking", "daily", "top", 3));
                    webhook.putAll(change);
                    assertThat(hotboard.admin().post(PATH, webhook).refused(400))
                            .contains(cause);
                });
        assertThat(hotboard.admin().get(PATH).expect(200).get("items")).isEmpty();
    }
}

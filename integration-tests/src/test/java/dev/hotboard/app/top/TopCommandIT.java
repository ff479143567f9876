package dev.hotboard.app.top;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.Main;
import dev.hotboard.app.node.Node;
import dev.hotboard.app.node.Role;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TopCommandIT {
    private static TestNode site;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path dataDir;

    @BeforeAll
    static void startWithoutMySql(@TempDir Path state) {
        Map<String, String> variables = TestNode.installation(TestServers.shared());
        variables.keySet().removeIf(name -> name.contains("MYSQL"));
        site = TestNode.start(variables, state, "gateway", "ranker", "query");
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void aListIsPrintedAsATableOrAsJson() throws IOException {
        createLiked("a", "r&d");
        pointAt(site.node().port());

        assertThat(top("--board", "r&d")).isZero();
        assertThat(out.toString()).contains("board r&d").containsPattern("1 +3 +1 +0 +0 +r&d +a +Hot\\\\u009b");

        out.getBuffer().setLength(0);
        assertThat(top("weekly", "--board", "r&d", "--json")).isZero();
        assertThat(out.toString()).hasLineCount(1).doesNotContain("\u009b");
        assertThat(Json.MAPPER.readTree(out.toString()))
                .isEqualTo(site.api().get("/api/rankings/weekly?boardId=r%26d").expect(200));
    }

    @Test
    void aSitesOwnRankingIsShownByTagOrWriterWithItsFractions() throws IOException {
        site.admin()
                .put("/api/admin/rules", "rankings: {slow: {score: likes / 800, by: [tag, writer]}}")
                .expect(202);
        send(EventType.ARTICLE_CREATED, "own", new Payload.Description("t", "b", "ann", null, null, List.of("c++")));
        send(EventType.ARTICLE_LIKED, "own", Payload.Engagement.ONE);
        await().atMost(TestNode.PATIENCE)
                .until(() -> !site.api()
                        .get("/api/rankings/slow?tag=c%2B%2B")
                        .json()
                        .path("articles")
                        .isEmpty());
        pointAt(site.node().port());

        assertThat(top("slow", "--tag", "c++")).isZero();
        assertThat(top("slow", "--writer", "bob", "--limit", "5", "--page", "2"))
                .isZero();

        assertThat(out.toString())
                .containsSubsequence("tag c++", "0.00125", "own", "writer bob", "No article is listed.");
    }

    @Test
    void aRefusalIsOneLine() throws IOException {
        pointAt(site.node().port());

        assertThat(top("yearly")).isOne();
        assertThat(top("--watch", "--date", "yesterday")).isOne();

        assertThat(err.toString()).hasLineCount(2).contains("no ranking \"yearly\"", "YYYY-MM-DD");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void aWatchShowsChangesAndOutlastsARestartOfItsServer() throws Exception {
        createLiked("w", "watched");
        Thread watch = new Thread(() -> top("--watch", "--json", "--board", "watched"));
        int port;
        try (Node first = startQuery(0)) {
            port = first.port();
            pointAt(port);
            watch.start();
            awaitScore(3);
            send(EventType.ARTICLE_LIKED, "w", Payload.Engagement.ONE);
            awaitScore(6);
        }
        send(EventType.ARTICLE_LIKED, "w", Payload.Engagement.ONE);
        try (Node second = startQuery(port)) {
            pointAt(second.port());
            awaitScore(9);
            assertThat(err.toString()).hasLineCount(1).contains("reconnecting");
        }
        watch.interrupt();
        watch.join();

        assertThat(top()).isOne();
        assertThat(err.toString()).contains("Cannot read the list from HOTBOARD_URL");
    }

    private Node startQuery(int port) {
        return Node.start(site.settings(), dataDir, Set.of(Role.QUERY, Role.GATEWAY), port);
    }

    private void pointAt(int port) throws IOException {
        Files.writeString(Settings.file(dataDir), "HOTBOARD_URL=http://127.0.0.1:" + port + "/\n");
    }

    private int top(String... arguments) {
        return Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(Stream.of("top", "--data-dir", dataDir.toString()), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private void awaitScore(int score) {
        await().atMost(TestNode.PATIENCE)
                .untilAsserted(() -> assertThat(out.toString()).contains("\"score\":" + score));
    }

    private static void createLiked(String id, String board) {
        send(EventType.ARTICLE_CREATED, id, new Payload.Description("Hot\u009b", board));
        send(EventType.ARTICLE_LIKED, id, Payload.Engagement.ONE);
        site.awaitDaily(board.replace("&", "%26"), id + "=3");
    }

    private static void send(EventType type, String id, Payload payload) {
        Event event = new Event(UUID.randomUUID().toString(), type, id, Instant.now(), payload);
        site.ingest().post("/api/events", EventJson.write(event)).expect(202);
    }
}

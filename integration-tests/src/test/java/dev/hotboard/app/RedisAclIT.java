package dev.hotboard.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.source.Forum;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.Receiver;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.resps.AccessControlLogEntry;

/** Each role as a Redis user with no more than docs/servers.md grants it. */
class RedisAclIT {
    private final Map<String, String> settings = TestNode.installation(TestServers.shared());
    private final URI url = URI.create(settings.get("HOTBOARD_REDIS_URL"));
    private final Jedis admin = new Jedis(url);
    private final String prefix = UUID.randomUUID() + "-";
    private final Deque<TestNode> nodes = new ArrayDeque<>();

    @TempDir
    private Path dataDir;

    @AfterEach
    void stop() {
        stopNodes();
        admin.close();
    }

    @Test
    void theDocumentedRulesSufficeForEachRole() throws IOException {
        // So that the scripts are sent in full too.
        admin.scriptFlush();
        for (String role : List.of("ranker", "relay", "article", "view", "like", "query", "notifier")) {
            nodes.push(TestNode.start(as(role), dataDir, role));
        }
        TestNode gateway = TestNode.start(as("gateway"), dataDir, "gateway");
        nodes.push(gateway);
        await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
            gateway.api().get("/api/rankings/daily").expect(200);
            assertThat(gateway.api().get("/health/ready").text()).contains("no instance of comment, user");
        });

        Map<String, Object> soon = Map.of(
                "title",
                "t",
                "content",
                "c",
                "boardId",
                "b",
                "openAt",
                Instant.now().plusSeconds(3));
        String id = gateway.admin()
                .post("/api/admin/announcements", soon)
                .expect(201)
                .get("id")
                .asText();
        String article = "/api/articles/" + id;
        await().atMost(TestNode.PATIENCE).until(() -> gateway.api().get(article).status() == 200);
        gateway.newUser().put(article + "/likes", "").expect(200);
        gateway.newUser().post(article + "/views").expect(200);
        gateway.api().get(article + "/views/count").expect(200);
        gateway.awaitDaily("b", id + "=4");
        gateway.api().get("/api/articles?boardId=b").expect(200);
        gateway.api().get(article + "/score").expect(200);
        walkAListOfOwnRules(gateway);
        Receiver.assertIsCalledBy(gateway);
        Map<String, String> withSource = new HashMap<>(as("source"));
        withSource.putAll(Forum.onPostgres(TestServers.shared()).withTables().asSource(dataDir));
        nodes.push(TestNode.start(withSource, dataDir, "source"));
        try (HotboardProcess audit = HotboardProcess.run(dataDir, as("audit"), "audit", "--repair")) {
            assertThat(audit.awaitExit()).as(audit::output).isZero();
        }
        gateway.admin().put("/api/admin/articles/" + id + "/hidden", "").expect(204);
        gateway.awaitDaily("b");
        gateway.admin().put("/api/admin/users/1/excluded", "").expect(204);
        gateway.admin().get("/api/admin/hidden-articles").expect(200);
        gateway.admin().get("/api/admin/articles/" + id + "/pushers").expect(200);
        gateway.admin().delete("/api/admin/articles/unknown").refused(404);
        stopNodes();

        assertThat(refusals()).isEmpty();
    }

    @Test
    void aUserWithoutTheChannelGetsItsListsAndOneWarningThatNamesTheCure() {
        Map<String, String> restricted = asUser("plain", "~* +@all resetchannels");
        nodes.push(TestNode.start(settings, dataDir, "ranker"));
        try (HotboardProcess hotboard =
                HotboardProcess.serve(dataDir, restricted, "query,notifier").awaitReady()) {
            await().atMost(TestNode.PATIENCE)
                    .until(() -> refusalCount() >= 6
                            && hotboard.api().get("/api/rankings/daily").status() == 200);

            assertThat(hotboard.output())
                    .containsOnlyOnce("ACL SETUSER <user> &hotboard:lists:changes")
                    .doesNotContain("NOPERM");
        }
    }

    @Test
    void aRankerWithoutTheChannelWarnsOnceHoweverOftenTheListsChange() {
        Map<String, String> restricted = asUser("plain", "~* +@all resetchannels");
        try (HotboardProcess ranker = HotboardProcess.serve(dataDir, restricted, "ranker");
                TestNode rest = TestNode.start(settings, dataDir, "write", "relay", "query", "gateway")) {
            ranker.awaitReady();
            String article = rest.newArticle("b");
            for (int likes = 1; likes <= 3; likes++) {
                rest.newUser().put("/api/articles/" + article + "/likes", "").expect(200);
                rest.awaitDaily("b", article + "=" + 3 * likes);
            }

            assertThat(ranker.output())
                    .containsOnlyOnce("ACL SETUSER <user> &hotboard:lists:changes")
                    .doesNotContain("failed");
        }
    }

    private static void walkAListOfOwnRules(TestNode gateway) {
        gateway.newArticle("other");
        gateway.admin()
                .put("/api/admin/rules", "rankings: {all: {score: likes + 1}}")
                .expect(202);
        await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
            String cursor = gateway.api()
                    .get("/api/rankings/all?limit=1")
                    .expect(200)
                    .path("nextCursor")
                    .textValue();
            assertThat(cursor).isNotNull();
            assertThat(gateway.api()
                            .get("/api/rankings/all?limit=1&cursor=" + cursor)
                            .expect(200)
                            .get("articles"))
                    .hasSize(1);
        });
        gateway.admin().get("/api/admin/rules").expect(200);
    }

    private Map<String, String> as(String role) throws IOException {
        String manual = Files.readString(Path.of("../docs/servers.md"));
        return asUser(role, rules(manual, "Every user") + " " + rules(manual, "`" + role + "`"));
    }

    private static String rules(String manual, String who) {
        Matcher row = Pattern.compile("(?m)^\\| [^|]*" + who + "[^|]* \\| `([^`]+)` \\|$")
                .matcher(manual);
        assertThat(row.find()).as(who).isTrue();
        return row.group(1);
    }

    private Map<String, String> asUser(String name, String rules) {
        String password = UUID.randomUUID().toString();
        admin.aclSetUser(prefix + name, ("on >" + password + " " + rules).split(" "));
        Map<String, String> own = new HashMap<>(settings);
        own.put("HOTBOARD_REDIS_URL", url.toString().replace(url.getUserInfo(), prefix + name + ":" + password));
        return own;
    }

    private List<AccessControlLogEntry> log() {
        return admin.aclLog(1_000).stream()
                .filter(entry -> entry.getUsername().startsWith(prefix))
                .toList();
    }

    private List<String> refusals() {
        return log().stream()
                .map(entry -> entry.getUsername() + " " + entry.getObject())
                .toList();
    }

    private long refusalCount() {
        return log().stream().mapToLong(AccessControlLogEntry::getCount).sum();
    }

    private void stopNodes() {
        while (!nodes.isEmpty()) {
            nodes.pop().close();
        }
    }
}

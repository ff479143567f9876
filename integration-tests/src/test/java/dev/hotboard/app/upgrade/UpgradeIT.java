package dev.hotboard.app.upgrade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hotboard.app.Main;
import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.Directories;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.projection.RedisKeys;
import dev.hotboard.ruleslog.RulesLog;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.resps.Tuple;

/** Opens the data directory that a release left, and asks what that release was asked. */
class UpgradeIT {
    @TempDir
    Path dataDir;

    /** Without Redis's files and the ranker's, everything has to come from the release's changelog records. */
    @ParameterizedTest(name = "with the copies: {0}")
    @ValueSource(booleans = {true, false})
    void theFirstReleasesDataOpensWhole(boolean withCopies) throws Exception {
        ReleasedSite release = ReleasedSite.of("21f351f");
        release.unpackInto(dataDir);
        if (!withCopies) {
            Directories.delete(dataDir.resolve("redis"));
            Directories.delete(dataDir.resolve("ranker"));
        } else {
            ReleasedSite.dateNotificationsToday(dataDir);
        }
        Map<String, String> stored = Settings.readFile(dataDir);
        try (HotboardProcess up = HotboardProcess.up(dataDir, Map.of()).awaitReady()) {
            assertThat(up.setting("HOTBOARD_JWT_SECRET")).isEqualTo(stored.get("HOTBOARD_JWT_SECRET"));
            ApiClient reader = ReleasedSite.logIn(up.api(), ReleasedSite.READER);
            awaitTotals(reader, release.text("quietArticle"), 1, 4);
            assertAnswersAsReleased(reader, release);
            assertTrendingHasOnlyFaded(reader, release);
            if (withCopies) {
                assertInboxAsReleased(reader, release);
            }
            ReleasedSite.logIn(up.api(), ReleasedSite.WRITER)
                    .get("/api/articles/" + release.text("scheduledArticle"))
                    .expect(200);
            assertThat(command("outbox", "list")).contains("a parked row");
            assertThat(command("dead-letters", "list")).contains("a dead letter");

            ApiClient ingest = up.api().bearing(stored.get("HOTBOARD_INGEST_TOKEN"));
            ingest.post("/api/events", release.text("events")).expect(202);
            command("import", release.folder().resolve("imported.csv").toString());
            awaitEveryPartition(ingest);
            assertAnswersAsReleased(reader, release);
            assertTrendingHasOnlyFaded(reader, release);
            assertRedisHoldsOnlyNewListsAndTheSameSortedSets(release);

            // These are the five best of all days, so their places must be filled from the stored reserve.
            List<String> leaders = release.captured().get("trending").findValuesAsText("id");
            ingest.post(
                            "/api/events",
                            leaders.stream()
                                    .map(id -> event("new", "ARTICLE_DELETED", id, Map.of()))
                                    .toList())
                    .expect(202);
            await().atMost(TestNode.PATIENCE)
                    .untilAsserted(() -> assertThat(reader.get("/api/rankings/trending")
                                    .expect(200)
                                    .findValuesAsText("id"))
                            .containsExactly("other-60", "other-59", "other-58", "other-57", "other-56"));
            assertOwnRulesCountTheOldTotals(ingest);
        }
    }

    /** In the manual's order: a new query instance beside the old data, and then a ranker, which is killed as it begins. */
    @Test
    void theOldListsAreServedUntilTheMigrationEndsAndAKillDuringItLosesNothing() throws Exception {
        ReleasedSite release = ReleasedSite.of("21f351f");
        release.unpackInto(dataDir);
        try (HotboardProcess infra = HotboardProcess.run(dataDir, Map.of(), "infra")) {
            infra.awaitOutput("The servers are ready");
            Map<String, String> stored = Settings.readFile(dataDir);
            try (TestNode query = TestNode.start(stored, dataDir, "query")) {
                assertListsAsReleased(query.api(), release);
                assertThat(run(new StringWriter(), "audit")).isEqualTo(3);
                query.ingest().post("/api/events", release.text("events")).expect(202);

                try (HotboardProcess ranker = HotboardProcess.serve(dataDir, Map.of(), "ranker")) {
                    awaitFirstWriteOfTheMigration();
                    ranker.kill();
                }
                assertListsAsReleased(query.api(), release);

                try (TestNode ranker = TestNode.start(stored, dataDir, "ranker")) {
                    assertThat(ranker.api().get("/health/ready").text()).contains("ranks 2 partitions");
                    awaitEveryPartition(query.ingest());
                    assertListsAsReleased(query.api(), release);
                    assertRedisHoldsOnlyNewListsAndTheSameSortedSets(release);
                }
            }
        }
    }

    /** Its transaction need not have been committed. */
    private void awaitFirstWriteOfTheMigration() {
        TopicPartition progress = new TopicPartition("hotboard.ranker-schedule-changelog", 0);
        try (Admin kafka = Connections.kafka(settings()).admin()) {
            await().atMost(TestNode.PATIENCE)
                    .until(() -> kafka.listTopics().names().get().contains(progress.topic()));
            await().atMost(TestNode.PATIENCE)
                    .pollInterval(Duration.ofMillis(5))
                    .ignoreException(ExecutionException.class)
                    .until(() -> kafka.listOffsets(Map.of(progress, OffsetSpec.latest()))
                                    .partitionResult(progress)
                                    .get()
                                    .offset()
                            > 0);
        }
    }

    private void assertRedisHoldsOnlyNewListsAndTheSameSortedSets(ReleasedSite release) {
        try (RedisClient redis = Connections.openRedis(settings())) {
            await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
                assertThat(redis.keys("hotboard:list:[a-z]*")).isEmpty();
                assertThat(redis.keys("hotboard:rows:[a-z]*")).isEmpty();
            });
            assertThat(release.captured().get("answers").properties())
                    .filteredOn(asked -> asked.getKey().matches("/api/rankings/daily.*boardId="))
                    .hasSize(3)
                    .allSatisfy(asked -> {
                        JsonNode list = asked.getValue();
                        List<Tuple> listed = list.get("articles")
                                .valueStream()
                                .map(entry -> new Tuple(
                                        entry.get("id").asText(),
                                        entry.get("score").asDouble()))
                                .toList();
                        String key = RedisKeys.publicDaily(
                                LocalDate.parse(list.get("date").asText()));
                        assertThat(redis.zrevrangeWithScores(key, 0, -1))
                                .isEqualTo(listed)
                                .isNotEmpty();
                    });
        }
    }

    private void assertOwnRulesCountTheOldTotals(ApiClient ingest) {
        // The release has seen this id, but on another article.
        ingest.post("/api/events", List.of(event("50001", "ARTICLE_LIKED", "other-0", Map.of("userId", "8"))))
                .expect(202);
        String rules = """
        signals: {fans: {of: likes, perUser: 1}}
        rankings: {top: {score: views + fans, size: 100}}
        """;
        try (RulesLog log = new RulesLog(Connections.kafka(settings()), TestNode.PATIENCE)) {
            log.apply(rules.getBytes(UTF_8));
        }
        // What ReleaseCapture sent.
        List<String> expected = IntStream.iterate(60, n -> n >= 0, n -> n - 1)
                .mapToObj(n -> "other-" + n + "=" + (1_000_000 * (n + 1) + (n == 0 ? 11 : n < 40 ? 10 : 9)))
                .toList();
        await().atMost(TestNode.PATIENCE)
                .untilAsserted(() -> assertThat(ingest.get("/api/rankings/top?limit=61")
                                .expect(200)
                                .get("articles")
                                .valueStream())
                        .map(entry -> entry.get("id").asText() + "=" + entry.get("score"))
                        .isEqualTo(expected));
    }

    private static void assertListsAsReleased(ApiClient api, ReleasedSite release) {
        assertThat(release.captured().get("answers").properties())
                .filteredOn(asked -> asked.getKey().startsWith("/api/rankings/"))
                .hasSize(45)
                .allSatisfy(asked -> assertContains(
                        asked.getKey(),
                        asked.getValue(),
                        api.get(asked.getKey()).expect(200)));
        assertTrendingHasOnlyFaded(api, release);
    }

    private static void assertAnswersAsReleased(ApiClient reader, ReleasedSite release) {
        assertThat(release.captured().get("answers").properties())
                .hasSize(50)
                .allSatisfy(asked -> assertContains(
                        asked.getKey(),
                        asked.getValue(),
                        reader.get(asked.getKey()).expect(200)));
    }

    private static void assertInboxAsReleased(ApiClient reader, ReleasedSite release) {
        JsonNode inbox = release.captured().get("notifications");
        assertThat(inbox.get("items")).isNotEmpty();
        inbox.get("items").forEach(item -> ((ObjectNode) item).remove("createdAt"));
        assertContains("inbox", inbox, reader.get("/api/notifications").expect(200));
    }

    private static void assertTrendingHasOnlyFaded(ApiClient reader, ReleasedSite release) {
        JsonNode before = release.captured().at("/trending/articles");
        JsonNode now = reader.get("/api/rankings/trending").expect(200).get("articles");
        Duration passed = Duration.between(Instant.parse(release.text("capturedAt")), Instant.now());
        double faded =
                Math.pow(0.5, (double) passed.toSeconds() / Duration.ofDays(365).toSeconds());
        assertThat(now.findValuesAsText("id")).hasSize(5).isEqualTo(before.findValuesAsText("id"));
        for (int i = 0; i < before.size(); i++) {
            assertThat(now.get(i).get("score").asDouble())
                    .isCloseTo(before.get(i).get("score").asDouble() * faded, withinPercentage(0.001));
        }
    }

    /** A later release may add fields, and may change nothing else. */
    private static void assertContains(String where, JsonNode released, JsonNode actual) {
        if (released.isObject()) {
            released.properties()
                    .forEach(field -> assertContains(
                            where + "/" + field.getKey(), field.getValue(), actual.path(field.getKey())));
        } else if (released.isArray()) {
            assertThat(actual).as(where).hasSameSizeAs(released);
            IntStream.range(0, released.size())
                    .forEach(i -> assertContains(where + "/" + i, released.get(i), actual.get(i)));
        } else {
            assertThat(actual.toString()).as(where).isEqualTo(released.toString());
        }
    }

    /** Returns once the ranker has passed all that was sent before. */
    private static void awaitEveryPartition(ApiClient ingest) {
        List<String> markers =
                IntStream.range(0, 8).mapToObj(n -> "marker-" + n).toList();
        Map<String, String> description = Map.of("title", "Marker", "boardId", "markers");
        ingest.post(
                        "/api/events",
                        markers.stream()
                                .map(id -> event("new", "ARTICLE_CREATED", id, description))
                                .toList())
                .expect(202);
        markers.forEach(id -> awaitTotals(ingest, id, 0, 0));
    }

    private static void awaitTotals(ApiClient api, String article, int likes, int views) {
        await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
            JsonNode totals =
                    api.get("/api/articles/" + article + "/score").expect(200).at("/rankings/trending/counts");
            assertThat(List.of(totals.get("likes").asInt(), totals.get("views").asInt()))
                    .containsExactly(likes, views);
        });
    }

    private static Map<String, Object> event(String id, String type, String article, Map<String, String> payload) {
        return Map.of(
                "eventId", id, "type", type, "articleId", article, "occurredAt", Instant.now(), "payload", payload);
    }

    private Settings settings() {
        return Settings.load(dataDir, Map.of());
    }

    private String command(String... arguments) {
        StringWriter text = new StringWriter();
        assertThat(run(text, arguments)).as(text::toString).isZero();
        return text.toString();
    }

    private int run(StringWriter output, String... arguments) {
        PrintWriter printer = new PrintWriter(output, true);
        String[] line = Stream.concat(Stream.of(arguments), Stream.of("--data-dir", dataDir.toString()))
                .toArray(String[]::new);
        return Main.commandLine().setOut(printer).setErr(printer).execute(line);
    }
}

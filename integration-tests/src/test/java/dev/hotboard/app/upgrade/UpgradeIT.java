package dev.hotboard.app.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hotboard.app.Main;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.Directories;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

            // These are the five best of all days, so their places must be filled from the stored reserve.
            List<String> leaders = release.captured().get("trending").findValuesAsText("id");
            ingest.post(
                            "/api/events",
                            leaders.stream()
                                    .map(id -> event("ARTICLE_DELETED", id, Map.of()))
                                    .toList())
                    .expect(202);
            await().atMost(TestNode.PATIENCE)
                    .untilAsserted(() -> assertThat(reader.get("/api/rankings/trending")
                                    .expect(200)
                                    .findValuesAsText("id"))
                            .containsExactly("other-60", "other-59", "other-58", "other-57", "other-56"));
        }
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
                                .map(id -> event("ARTICLE_CREATED", id, description))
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

    private static Map<String, Object> event(String type, String article, Map<String, String> payload) {
        return Map.of(
                "eventId", "new", "type", type, "articleId", article, "occurredAt", Instant.now(), "payload", payload);
    }

    private String command(String... arguments) {
        StringWriter text = new StringWriter();
        PrintWriter printer = new PrintWriter(text, true);
        String[] line = Stream.concat(Stream.of(arguments), Stream.of("--data-dir", dataDir.toString()))
                .toArray(String[]::new);
        assertThat(Main.commandLine().setOut(printer).setErr(printer).execute(line))
                .as(text::toString)
                .isZero();
        return text.toString();
    }
}

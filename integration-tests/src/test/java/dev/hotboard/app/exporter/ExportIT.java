package dev.hotboard.app.exporter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.Main;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** A site with rules of its own, its commands, and a second site that is filled from its export. */
class ExportIT {
    private static final String RULES = """
            signals:
              likes: {perUser: 1, writer: false}
              stars: {perUser: 3}
              votes: {}
            rankings:
              best: {score: 3 * likes + stars + votes + views + comments, size: 100, by: [board, tag, writer]}
              month: {score: likes + stars + votes, events: month, above: -1000, size: 100, variety: {per: writer, max: 3}}
            """;
    private static final List<String> LISTS =
            List.of("best", "best?tag=even", "best?writerId=2", "best?boardId=edited", "month", "daily", "active");
    private static final int ARTICLES = 20;

    private record Site(TestNode node, Path dataDir) {
        static Site start(Path dataDir, int partitions) throws IOException {
            Map<String, String> settings = TestNode.installation(TestServers.shared());
            settings.keySet().removeIf(name -> name.startsWith("HOTBOARD_MYSQL"));
            settings.putAll(Map.of("HOTBOARD_PARTITIONS", Integer.toString(partitions), "HOTBOARD_ZONE", ZONE));
            TestNode node = TestNode.start(settings, Files.createDirectory(dataDir), "ranker", "query");
            settings.put("HOTBOARD_URL", node.api().base().toString());
            // The commands must take the weights from the rankers.
            settings.put("HOTBOARD_LIKE_WEIGHT", "77");
            Files.write(
                    Settings.file(dataDir),
                    settings.entrySet().stream().map(Object::toString).toList());
            return new Site(node, dataDir);
        }

        /** Standard output. */
        String run(String... arguments) {
            StringWriter out = new StringWriter();
            StringWriter err = new StringWriter();
            String[] line = Stream.concat(Stream.of(arguments), Stream.of("--data-dir=" + dataDir))
                    .toArray(String[]::new);
            int status = Main.commandLine()
                    .setOut(new PrintWriter(out))
                    .setErr(new PrintWriter(err))
                    .execute(line);
            assertThat(status).as("%s%s", out, err).isZero();
            return out.toString();
        }

        List<String> export() {
            return Exports.of(dataDir).lines().sorted().toList();
        }

        JsonNode list(String name) {
            return node.api()
                    .get("/api/rankings/" + name + (name.contains("?") ? "&" : "?") + "limit=100")
                    .expect(200);
        }
    }

    private static final String ZONE = TestNode.zoneAtNoon();
    private static Path directory;
    private static Path rules;
    private static Site site;

    @BeforeAll
    static void fillASite(@TempDir Path temporary) throws IOException {
        directory = temporary;
        rules = Files.writeString(directory.resolve("rules.yaml"), RULES);
        site = Site.start(directory.resolve("first"), 3);
        Path events = Files.write(
                directory.resolve("events"),
                history().stream()
                        .map(event -> new String(EventJson.write(event), UTF_8))
                        .toList());
        site.run("import", events.toString());
        assertThat(site.run("rules", "apply", rules.toString())).endsWith("is served.\n");
        site.list("best");
        JsonNode expected =
                Json.MAPPER.readTree(site.run("try", rules.toString(), "best", "--events=" + events, "--json"));
        await().atMost(TestNode.PATIENCE)
                .untilAsserted(
                        () -> assertThat(site.list("best").path("articles")).isEqualTo(expected.path("articles")));
    }

    @AfterAll
    static void stop() {
        site.node().close();
    }

    @Test
    void anEmptySiteWithOtherPartitionsGivesTheSameListsFromTheExportAndTheShownRules() throws IOException {
        List<String> exported = site.export();
        Site second = Site.start(directory.resolve("second"), 2);
        try {
            second.run(
                    "rules",
                    "apply",
                    Files.writeString(directory.resolve("shown"), site.run("rules", "show"))
                            .toString());
            assertThat(second.run(
                            "import",
                            Files.write(directory.resolve("export"), exported).toString()))
                    .doesNotContain("repeats", "reuses");

            await().atMost(TestNode.PATIENCE)
                    .untilAsserted(() -> assertThat(LISTS)
                            .allSatisfy(name -> assertThat(second.list(name).path("articles"))
                                    .isNotEmpty()
                                    .isEqualTo(site.list(name).path("articles"))));
            await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
                List<String> again = new ArrayList<>(second.export());
                // Its own line in the admins' log.
                again.removeIf(line -> line.contains("apply-rules") && !exported.contains(line));
                assertThat(again).isEqualTo(exported);
            });
        } finally {
            second.node().close();
        }
    }

    @ParameterizedTest
    @CsvSource({"best, --tag=even, best?tag=even", "month, --writer=, month", "daily, --board=b, daily?boardId=b"})
    void aTrialOnTheKeptHistoryPrintsTheServedBody(String ranking, String filter, String served) {
        List<String> line = new ArrayList<>(List.of("try", rules.toString(), ranking, "--json", filter));
        line.remove("--writer=");

        // The minute may turn between the two.
        await().atMost(TestNode.PATIENCE)
                .untilAsserted(() -> assertThat(Json.MAPPER.readTree(site.run(line.toArray(String[]::new))))
                        .isEqualTo(site.list(served)));
    }

    @Test
    void aClosedPipeIsAnError() throws IOException {
        OutputStream closed = Files.newOutputStream(directory.resolve("closed"));
        closed.close();
        ExportCommand command = CommandLine.populateCommand(new ExportCommand(closed), "--data-dir=" + site.dataDir());

        assertThatThrownBy(command::run).isInstanceOf(StartupException.class).hasMessageContaining("incomplete");
    }

    /** Half of the signals are on one article, under ids in no order, so that it has many pages. */
    private static List<Event> history() {
        Random random = new Random(1);
        Instant now = Instant.now();
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < ARTICLES; i++) {
            List<String> tags = List.of(i % 2 == 0 ? "even" : "odd");
            Payload text = new Payload.Description(" 제목\u0085\n\"" + i, "b", "" + i % 4, "/t/" + i, null, tags);
            events.add(
                    new Event("c", EventType.ARTICLE_CREATED, "a" + i, now.minus(Duration.ofDays(i % 3 * 500L)), text));
        }
        events.add(new Event(
                "e1",
                EventType.ARTICLE_UPDATED,
                "a0",
                now.minusSeconds(1),
                new Payload.Description("Moved", "b", "2", null, null)));
        events.add(new Event("e2", EventType.ARTICLE_UPDATED, "a0", now, new Payload.Description("Edited", "edited")));
        Payload state =
                new Payload.Description("Set", "b", null, "/s", null, List.of("odd"), now.minus(Duration.ofDays(2)));
        events.add(new Event("s", EventType.ARTICLE_SET, "a3", now, state));
        events.add(new Event("u", EventType.ARTICLE_UNSET, "a4", now, Payload.NONE));
        events.add(new Event("h", EventType.ARTICLE_HIDDEN, "a1", now, Payload.NONE));
        events.add(new Event("d", EventType.ARTICLE_DELETED, "a2", now, Payload.NONE));
        events.add(new Event("x1", EventType.USER_EXCLUDED, "1", now, Payload.NONE));
        events.add(new Event("x7", EventType.USER_EXCLUDED, "7", now.minusSeconds(1), Payload.NONE));
        events.add(new Event("r7", EventType.USER_RESTORED, "7", now, Payload.NONE));
        events.add(new Event("x9", EventType.USER_ERASED, "9", now, Payload.NONE));
        events.add(Event.ofAdmin("erase", "9", now));
        List<EventType> types = Arrays.stream(EventType.values())
                .filter(type -> type.isEngagement() || type.namesSignal())
                .toList();
        for (int i = 0; i < 2_000; i++) {
            EventType type = types.get(random.nextInt(types.size()));
            String user = Integer.toString(random.nextInt(40));
            Instant at = now.minus(Duration.ofDays(random.nextBoolean() ? 0 : random.nextInt(100)))
                    .minusSeconds(random.nextInt(600));
            Instant countsAt = random.nextInt(5) == 0 ? at.minus(Duration.ofDays(1)) : null;
            Payload.Engagement amount = new Payload.Engagement(user, random.nextInt(7) - 2, countsAt);
            Payload payload = switch (type) {
                case SIGNAL_ADDED -> new Payload.Signal("stars", null, amount);
                case SIGNAL_SET -> new Payload.Signal("votes", user, amount);
                default -> new Payload.Engagement(user, 1, countsAt);
            };
            String article = "a" + (random.nextBoolean() ? 0 : random.nextInt(ARTICLES));
            events.add(new Event(Long.toHexString(random.nextLong()), type, article, at, payload));
        }
        return events;
    }
}

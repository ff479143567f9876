package dev.hotboard.app.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.hotboard.app.Main;
import dev.hotboard.app.node.Node;
import dev.hotboard.app.node.Role;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An installation that ranks a forum. Its ranker and API run all along, and its readers as a test starts them. */
final class RankedForum implements AutoCloseable {
    private final Forum forum;
    private final Path directory;
    private final Map<String, String> settings = new HashMap<>();
    private final TestNode lists;
    private Node reader;

    RankedForum(Forum forum, Path directory) {
        this.forum = forum;
        this.directory = directory;
        TestServers servers = TestServers.shared();
        settings.putAll(forum.asSource(directory));
        settings.putAll(Map.of(
                "HOTBOARD_REDIS_URL", servers.newRedis().toString(),
                "HOTBOARD_KAFKA_SERVERS", servers.kafkaServers(),
                "HOTBOARD_TOPIC_PREFIX", "test-" + UUID.randomUUID(),
                "HOTBOARD_ZONE", "UTC",
                "HOTBOARD_JWT_SECRET", UUID.randomUUID().toString(),
                "HOTBOARD_INGEST_TOKEN", UUID.randomUUID().toString(),
                "HOTBOARD_ADMIN_TOKEN", UUID.randomUUID().toString()));
        lists = TestNode.start(settings, directory.resolve("lists"), "ranker", "query", "gateway");
        assertThat(lists.admin().put("/api/admin/rules", Forum.RULES).status()).isBetween(200, 202);
        await().atMost(TestNode.PATIENCE)
                .until(() -> lists.api().get("/api/rankings/every").status() == 200);
    }

    TestNode lists() {
        return lists;
    }

    /** In this JVM, unless one runs there. */
    void startReader() {
        if (reader == null) {
            reader = Node.start(new Settings(settings), directory.resolve("reader"), Set.of(Role.SOURCE), 0);
        }
    }

    void stopReader() {
        if (reader != null) {
            reader.close();
            reader = null;
        }
    }

    HotboardProcess readerProcess(String name) {
        return HotboardProcess.serve(directory.resolve(name), settings, "source");
    }

    ApiClient reader() {
        return ApiClient.onPort(reader.port());
    }

    /** The status and the detail of the health part {@code source}. */
    static String healthOf(ApiClient reader) {
        JsonNode part = reader.get("/health/ready").json().findPath("source");
        return part.path("status").asText() + " " + part.path("detail").asText();
    }

    static void awaitHealth(ApiClient reader, String... parts) {
        await().atMost(TestNode.PATIENCE)
                .ignoreException(UncheckedIOException.class)
                .untilAsserted(() -> assertThat(healthOf(reader)).contains(parts));
    }

    double metric(String name) {
        return metric(reader(), name);
    }

    double metric(ApiClient of, String name) {
        return of.bearing(settings.get("HOTBOARD_ADMIN_TOKEN"))
                .get("/metrics")
                .text()
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .findFirst()
                .orElseThrow();
    }

    /** Waits until the lists are what SQL gives, and the reader in this JVM has nothing left to do. */
    void awaitExact() {
        SortedSet<String> expected = forum.expected();
        await().atMost(TestNode.PATIENCE).pollInSameThread().untilAsserted(() -> {
            if (reader != null) {
                assertThat(healthOf(reader())).startsWith("UP");
            }
            SortedSet<String> served = served();
            assertThat(Stream.concat(
                            expected.stream()
                                    .filter(line -> !served.contains(line))
                                    .map(line -> "only in SQL: " + line),
                            served.stream()
                                    .filter(line -> !expected.contains(line))
                                    .map(line -> "only served: " + line)))
                    .isEmpty();
        });
    }

    /** For a backlog that takes as long as the machine needs. It fails only if the lists stand still before they are exact. */
    void awaitExactWhileTheListsMove() {
        SortedSet<String> expected = forum.expected();
        SortedSet<String> served = served();
        while (!served.equals(expected)) {
            SortedSet<String> before = served;
            served = await("a list's next change, on the way to what SQL gives")
                    .atMost(TestNode.PATIENCE.multipliedBy(2))
                    .pollDelay(Duration.ofSeconds(1))
                    .pollInSameThread()
                    .until(this::served, now -> !now.equals(before));
        }
    }

    /** The exit status of {@code hotboard audit}, and then what it printed. */
    String audit(String... options) {
        StringWriter output = new StringWriter();
        try {
            Files.write(
                    Settings.file(directory),
                    settings.entrySet().stream().map(Object::toString).toList());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        int status = Main.commandLine()
                .setOut(new PrintWriter(output, true))
                .setErr(new PrintWriter(output, true))
                .execute(Stream.concat(Stream.of("audit", "--data-dir", directory.toString()), Stream.of(options))
                        .toArray(String[]::new));
        return status + "\n" + output;
    }

    SortedSet<String> served() {
        SortedSet<String> lines = new TreeSet<>();
        for (JsonNode entry : list("every?")) {
            JsonNode signals = entry.get("signals");
            lines.add("every|"
                    + Stream.concat(
                                    Stream.of("id", "title", "boardId", "writerId")
                                            .map(entry::path),
                                    Stream.of("likes", "downvotes", "comments", "views")
                                            .map(signals::path))
                            .map(value -> value.asText(""))
                            .collect(Collectors.joining("|")));
        }
        list("liked?date=" + Forum.DAY)
                .forEach(entry -> lines.add("liked|" + entry.get("id").asText() + "|" + entry.get("likes")));
        list("every?tag=t1").forEach(entry -> lines.add("t1|" + entry.get("id").asText()));
        return lines;
    }

    JsonNode list(String query) {
        ArrayNode entries = Json.MAPPER.createArrayNode();
        String cursor = "";
        do {
            JsonNode page = lists.api()
                    .get("/api/rankings/" + query + "&limit=100" + cursor)
                    .expect(200);
            entries.addAll((ArrayNode) page.get("articles"));
            cursor = page.hasNonNull("nextCursor")
                    ? "&cursor=" + page.get("nextCursor").asText()
                    : "";
        } while (!cursor.isEmpty());
        return entries;
    }

    /** Missing if the article is not listed. */
    JsonNode entry(String id) {
        for (JsonNode entry : list("every?")) {
            if (entry.get("id").asText().equals(id)) {
                return entry;
            }
        }
        return com.fasterxml.jackson.databind.node.MissingNode.getInstance();
    }

    void awaitEntry(String id, Consumer<JsonNode> assertion) {
        await().atMost(TestNode.PATIENCE).untilAsserted(() -> assertion.accept(entry(id)));
    }

    @Override
    public void close() {
        stopReader();
        lists.close();
    }
}

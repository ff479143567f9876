package dev.hotboard.app.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * Makes the files that {@link UpgradeIT} opens: runs a release's launcher, has it store some of everything, and keeps
 * its data directory and its answers. The arguments are the launcher and the folder for the files.
 */
final class ReleaseCapture {
    private static final ZoneId ZONE = ZoneId.of("Asia/Seoul");

    /** Nothing expires or fades away in the files' lifetime. */
    private static final Map<String, String> SETTINGS = Map.of(
            "HOTBOARD_ZONE", ZONE.getId(),
            "HOTBOARD_RETENTION_DAYS", "36500",
            "HOTBOARD_HALF_LIFE", "P365D",
            "HOTBOARD_PARTITIONS", "2",
            "HOTBOARD_TOP_SIZE", "5",
            "HOTBOARD_UNRANKED_BOARDS", "staff");

    /** What each start makes anew. Some of it names the machine. */
    private static final List<String> LEFT_OUT =
            List.of("*.pid", "*.pem", "mysqld.log*", "redis-server.log*", "redis.conf", "LOG", "LOG.old.*", "ibtmp1");

    private static final int OTHER_ARTICLES = 70;

    private final String launcher;
    private final Path folder;
    private final Path dataDir = Files.createTempDirectory("release");
    private final int port = Ports.free();
    private final ApiClient api = ApiClient.onPort(port);
    private final Instant now = Instant.now();
    private final ObjectNode record = Json.MAPPER.createObjectNode();

    private ReleaseCapture(String launcher, Path folder) throws IOException {
        this.launcher = launcher;
        this.folder = Files.createDirectories(folder);
    }

    public static void main(String[] arguments) throws Exception {
        new ReleaseCapture(arguments[0], Path.of(arguments[1])).capture();
    }

    private void capture() throws Exception {
        Process up = start("up", "--port", Integer.toString(port));
        try {
            awaitReady();
            ApiClient reader = useTheBoard();
            sendOtherSitesEvents();
            importHistory();
            storeRejects();
            Thread.sleep(10_000); // Every copy has been written by then.
            recordAnswers(reader);
        } finally {
            stop(up);
        }
        leaveWorkUndone();
        Json.MAPPER
                .writerWithDefaultPrettyPrinter()
                .writeValue(folder.resolve("answers.json").toFile(), record);
        List<String> tar = new ArrayList<>(List.of("tar", "--sparse", "--owner=0", "--group=0", "-cJf"));
        tar.add(folder.resolve("data-directory.tar.xz").toString());
        LEFT_OUT.forEach(pattern -> tar.add("--exclude=" + pattern));
        tar.addAll(List.of("-C", dataDir.toString(), "."));
        assertThat(new ProcessBuilder(tar).inheritIO().start().waitFor()).isZero();
    }

    private ApiClient useTheBoard() {
        ApiClient writer = signUp(ReleasedSite.WRITER);
        ApiClient reader = signUp(ReleasedSite.READER);
        Stream.of(writer, reader)
                .forEach(user -> user.put("/api/users/me/notifications", Map.of("enabled", true))
                        .expect(204));
        String article = idOf(writer.post("/api/articles", draft("Café 한글 🔥", "board")));
        record.put("article", article);
        record.put("quietArticle", idOf(writer.post("/api/articles", draft("Quiet", "quiet"))));
        writer.delete("/api/articles/" + idOf(writer.post("/api/articles", draft("Deleted", "board"))))
                .expect(204);
        reader.put("/api/articles/" + article + "/likes", "").expect(200);
        reader.post("/api/articles/" + article + "/views").expect(200);
        String parent = idOf(reader.post("/api/comments", Map.of("articleId", article, "content", "Question")));
        writer.post("/api/comments", Map.of("articleId", article, "parentId", parent, "content", "Answer"))
                .expect(201);
        reader.delete("/api/comments/" + parent).expect(204);
        Map<String, Object> later = Map.of(
                "title", "Later", "content", "Text", "boardId", "later", "openAt", now.plus(Duration.ofDays(360)));
        record.put("scheduledArticle", idOf(writer.post("/api/articles", later)));
        api.bearing(setting("ADMIN_TOKEN"))
                .post("/api/admin/announcements", draft("Hear ye", "board"))
                .expect(201);
        return reader;
    }

    /** More articles than a list and its reserve hold, with ids that rise and ids that do not. */
    private void sendOtherSitesEvents() {
        List<Map<String, Object>> events = new ArrayList<>();
        for (int n = 0; n < 600; n++) {
            events.add(event("" + (50_000 + n), "ARTICLE_LIKED", "other-" + n % OTHER_ARTICLES, now, Map.of()));
        }
        for (int n = 0; n < OTHER_ARTICLES; n++) {
            String id = "other-" + n;
            Instant created = now.minus(Duration.ofDays(n % 3)).minusSeconds(n);
            String board = n == 69 ? "staff" : "board-" + n % 2;
            events.add(event(
                    "c",
                    "ARTICLE_CREATED",
                    id,
                    created,
                    Map.of("title", "Title " + n, "boardId", board, "url", "https://example.com/" + n)));
            events.add(
                    event("" + (1_000 + 2 * n), "ARTICLE_VIEWED", id, created, Map.of("count", 1_000_000 * (n + 1))));
            events.add(event("" + (1_001 + 2 * n), "ARTICLE_LIKED", id, now, Map.of("userId", "7")));
            events.add(event("z" + (n * 37 % 100), "COMMENT_CREATED", id, now.minus(Duration.ofDays(1)), Map.of()));
        }
        events.add(event("hide", "ARTICLE_HIDDEN", "other-68", now, Map.of()));
        events.add(event("delete", "ARTICLE_DELETED", "other-67", now, Map.of()));
        events.add(event("edit", "ARTICLE_UPDATED", "other-66", now, Map.of("title", "Moved", "boardId", "board-1")));
        events.add(event("unlike", "ARTICLE_UNLIKED", "other-65", now, Map.of()));
        events.add(event("early", "ARTICLE_LIKED", "not-created", now, Map.of()));
        record.put("events", new String(Json.bytes(events), StandardCharsets.UTF_8));
        api.bearing(setting("INGEST_TOKEN")).post("/api/events", events).expect(202);
        api.bearing(setting("ADMIN_TOKEN"))
                .put("/api/admin/articles/other-64/hidden", "")
                .expect(204);
    }

    private void importHistory() throws Exception {
        String row = "other-63,ARTICLE_LIKED," + now + "\n";
        Path file = Files.writeString(folder.resolve("imported.csv"), "articleId,type,occurredAt\n" + row + row);
        assertThat(start("import", file.toString()).waitFor()).isZero();
    }

    private void storeRejects() throws Exception {
        MySqlAccess mysql = new MySqlAccess(setting("MYSQL_URL"), setting("MYSQL_USER"), setting("MYSQL_PASSWORD"));
        try (var connection = mysql.connect()) {
            connection.createStatement().execute("INSERT INTO outbox (payload) VALUES ('a parked row')");
        }
        produce("key", "a dead letter");
    }

    private void recordAnswers(ApiClient reader) {
        List<String> lasting = new ArrayList<>();
        for (String board : List.of("", "board", "board-0", "board-1", "staff")) {
            for (String ranking : List.of("daily", "active", "weekly")) {
                Stream.of(0, 1, 2)
                        .map(back -> LocalDate.ofInstant(now, ZONE).minusDays(back))
                        .forEach(date ->
                                lasting.add("/api/rankings/" + ranking + "?date=" + date + "&boardId=" + board));
            }
        }
        String article = record.get("article").asText();
        lasting.addAll(List.of(
                "/api/articles/" + article,
                "/api/articles?boardId=board",
                "/api/comments/cursor?articleId=" + article,
                "/api/articles/" + article + "/likes/is-liked",
                "/api/articles/" + article + "/views/count"));
        lasting.forEach(path ->
                record.withObjectProperty("answers").set(path, reader.get(path).expect(200)));
        record.set("notifications", reader.get("/api/notifications").expect(200));
        record.put("capturedAt", Instant.now().toString());
        record.set("trending", api.get("/api/rankings/trending").expect(200));
    }

    /** A like that waits in the outbox, and a view that waits in Kafka. */
    private void leaveWorkUndone() throws Exception {
        FileTime written = Files.getLastModifiedTime(Settings.file(dataDir));
        Process infra = start("infra");
        try {
            await().atMost(TestNode.PATIENCE)
                    .until(() ->
                            !Files.getLastModifiedTime(Settings.file(dataDir)).equals(written));
            String quiet = record.get("quietArticle").asText();
            Process write = start("serve", "--roles", "write", "--port", Integer.toString(port));
            try {
                awaitReady();
                ReleasedSite.logIn(api, ReleasedSite.READER)
                        .put("/api/articles/" + quiet + "/likes", "")
                        .expect(200);
            } finally {
                stop(write);
            }
            produce(
                    quiet,
                    Json.MAPPER.writeValueAsString(event(
                            "waiting", "ARTICLE_VIEWED", quiet, now.minus(Duration.ofDays(30)), Map.of("count", 4))));
        } finally {
            stop(infra);
        }
    }

    private void produce(String key, String value) throws Exception {
        try (var producer = new KafkaProducer<>(
                Map.<String, Object>of("bootstrap.servers", setting("KAFKA_SERVERS")),
                new StringSerializer(),
                new StringSerializer())) {
            producer.send(new ProducerRecord<>("hotboard.events", key, value)).get();
        }
    }

    private ApiClient signUp(String name) {
        api.post(
                        "/api/users/signup",
                        Map.of("email", name + "@example.com", "password", ReleasedSite.PASSWORD, "nickname", name))
                .expect(201);
        return ReleasedSite.logIn(api, name);
    }

    private static Map<String, Object> draft(String title, String board) {
        return Map.of("title", title, "content", "Text", "boardId", board);
    }

    private static Map<String, Object> event(
            String id, String type, String article, Instant at, Map<String, ?> payload) {
        return Map.of("eventId", id, "type", type, "articleId", article, "occurredAt", at, "payload", payload);
    }

    private static String idOf(ApiClient.Reply created) {
        JsonNode id = created.expect(201).get("id");
        return id.asText();
    }

    private String setting(String name) {
        return Settings.readFile(dataDir).get("HOTBOARD_" + name);
    }

    private void awaitReady() {
        await().atMost(TestNode.PATIENCE)
                .ignoreException(UncheckedIOException.class)
                .until(() -> api.get("/health/ready").status() == 200);
    }

    private Process start(String... arguments) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                Stream.of(List.of(launcher), List.of(arguments), List.of("--data-dir", dataDir.toString()))
                        .flatMap(List::stream)
                        .toList());
        command.environment().putAll(SETTINGS);
        return command.inheritIO().start();
    }

    private static void stop(Process process) throws InterruptedException {
        process.destroy();
        process.waitFor();
    }
}

package dev.hotboard.app.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.sql.MySqlLogin;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the page's examples against a site's own database, with only the roles and the grants that it names. */
class YourOwnBoardIT {
    private static final Duration LIMIT = Duration.ofMinutes(3);

    private static ExamplePage page;
    private static Jdbi forum;
    private static TestNode node;
    private static ApiClient api;

    @BeforeAll
    static void startBesideAForum(@TempDir Path directory) throws IOException {
        page = new ExamplePage(directory);
        TestServers servers = TestServers.shared();
        Map<String, String> settings = TestNode.installation(servers);
        MySqlLogin owner = Connections.mysql(new Settings(settings));
        forum = Jdbi.create(owner.url(), owner.user(), owner.password());
        String user = "relay_" + Long.toHexString(System.nanoTime());
        String database = owner.url().substring(owner.url().lastIndexOf('/') + 1);
        sql("CREATE TABLE articles (id INT PRIMARY KEY);");
        sql(page.block("CREATE TABLE outbox"));
        sql(page.block("CREATE USER").replace("forum.", database + ".").replace("'hotboard_relay'", "'" + user + "'"));

        settings.putAll(Map.of("HOTBOARD_MYSQL_USER", user, "HOTBOARD_MYSQL_PASSWORD", "your-password"));
        settings.remove("HOTBOARD_JWT_SECRET");
        settings.put("HOTBOARD_HISTORY_DAYS", "400");
        String roles = page.block("--roles").replaceFirst("(?s).*--roles (\\S+).*", "$1");
        Path dataDir = Files.createDirectory(directory.resolve(".hotboard"));
        node = TestNode.start(settings, dataDir, roles.split(","));
        api = node.api();
        settings.put("HOTBOARD_URL", api.base().toString());
        Files.write(
                Settings.file(dataDir),
                settings.entrySet().stream().map(Object::toString).toList());
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Test
    void anInsertIntoTheSitesOutboxIsRankedAndNoTableIsAdded() {
        sql(page.block("START TRANSACTION"));

        awaitEntry("42", "Hello from SQL: 1 likes, 0 comments, 0 views");
        await().atMost(LIMIT)
                .until(() -> node.node()
                                .monitor()
                                .meters()
                                .get("hotboard.relay.tail.streaming")
                                .gauge()
                                .value()
                        == 1);
        List<String> tables = forum.withHandle(
                handle -> handle.select("SHOW TABLES").mapTo(String.class).list());
        assertThat(tables)
                .containsExactlyInAnyOrder("articles", "outbox", "hotboard_outbox_parked", "hotboard_relay_lease");
    }

    @Test
    void postedEventsAreRanked() throws IOException {
        assertThat(page.run(page.block("/api/events"))).contains("\"accepted\":2");

        awaitEntry("43", "Hello over HTTP: 0 likes, 0 comments, 25 views");
    }

    @Test
    void recordsFromACrc32PartitionerJoinThoseFromJavas() throws IOException {
        // kcat is rarely installed, so the test takes its input and partitions as it does.
        List<String> records =
                page.run("kcat() { cat; }\n" + page.block("kcat -P")).lines().toList();
        String topic = Connections.kafka(node.settings()).topics().events();
        try (KafkaProducer<String, String> producer = newProducer()) {
            for (String record : records) {
                String[] parts = record.split("\\|", 2);
                CRC32 hash = new CRC32();
                hash.update(parts[0].getBytes(UTF_8));
                int partition =
                        (int) (hash.getValue() % producer.partitionsFor(topic).size());
                assertThat(producer.send(new ProducerRecord<>(topic, partition, parts[0], parts[1])))
                        .succeedsWithin(LIMIT);
                assertThat(producer.send(
                                new ProducerRecord<>(topic, parts[0], parts[1].replace("comment-1", "comment-2"))))
                        .succeedsWithin(LIMIT)
                        .matches(stored -> stored.partition() != partition, "lies on another partition");
            }
        }

        awaitEntry("44", "Hello from Kafka: 0 likes, 2 comments, 0 views");
    }

    @Test
    void malformedTagsAreLeftOutAndCountedOnEachWayIn() throws IOException {
        String event = """
                {"eventId":"c","type":"ARTICLE_CREATED","articleId":"47","occurredAt":"2026-01-01T00:00:00Z",
                 "payload":{"title":"Tagged","boardId":"general","tags":"not a list"}}""";
        node.ingest().post("/api/events", List.of(Json.MAPPER.readTree(event))).expect(202);
        forum.useHandle(handle -> handle.execute("INSERT INTO outbox (payload) VALUES (?)", event));
        try (KafkaProducer<String, String> producer = newProducer()) {
            String topic = Connections.kafka(node.settings()).topics().events();
            assertThat(producer.send(new ProducerRecord<>(topic, "47", event))).succeedsWithin(LIMIT);
        }

        await().atMost(LIMIT)
                .untilAsserted(() -> assertThat(node.node()
                                .monitor()
                                .meters()
                                .get("hotboard.trimmed.events")
                                .counters())
                        .hasSize(3)
                        .allMatch(counter -> counter.count() > 0));
    }

    @Test
    void whatIsOlderThanTheRankersHistoryIsRefusedAndTheRestIsTaken() throws IOException {
        String like = "{\"eventId\":1,\"type\":\"ARTICLE_LIKED\",\"articleId\":9,\"occurredAt\":\"%s\"}";
        String old = like.formatted(Instant.now().minus(Duration.ofDays(399)));
        String older = like.formatted(Instant.now().minus(Duration.ofDays(401)));
        String imported = "echo '%s' | HOTBOARD_HISTORY_DAYS= ./hotboard import -";

        assertThat(page.run("! " + imported.formatted(older)))
                .contains("older than HOTBOARD_HISTORY_DAYS (400)", "Nothing was sent");
        assertThat(page.run(imported.formatted(old))).contains("Sent 1 events");
        assertThat(node.ingest()
                        .post("/api/events", List.of(Json.MAPPER.readTree(older)))
                        .expect(400)
                        .toString())
                .contains("older than HOTBOARD_HISTORY_DAYS (400)");
        node.ingest().post("/api/events", List.of(Json.MAPPER.readTree(old))).expect(202);
    }

    @Test
    void importedArticlesAndHistoryAreRankedOnceHoweverOftenTheyAreImported() throws IOException {
        page.run(page.block("articles.csv"));
        String history = page.block("history.csv");
        page.run(history);
        awaitEntry("45", "An old favourite: 0 likes, 0 comments, 2 views");
        awaitEntry("46", "Article 46: 1 likes, 0 comments, 0 views");

        String grown = "printf '%s,upvote,45\\n%s,view,46\\n' $(date +%s) $(date +%s) >> history.csv\n";
        page.run(grown + history.substring(history.indexOf("./hotboard")));

        awaitEntry("45", "An old favourite: 1 likes, 0 comments, 2 views");
        awaitEntry("46", "Article 46: 1 likes, 0 comments, 1 views");
    }

    @Test
    void aPlaceholderMovesAnotherBackAndGivesWayToARealCreationBeforeOrAfterIt() throws IOException {
        String pipe = """
                printf '%%s\\n' type,articleId,occurredAt,title,boardId %s | gzip |
                  ./hotboard import - --create-missing --skip-expired
                """;
        page.run(pipe.formatted("ARTICLE_CREATED,real,$(date +%s),Real,b ARTICLE_LIKED,{real,made},$(date +%s)"));
        await().atMost(LIMIT)
                .until(() -> api.get("/api/articles/real/score").status() == 200
                        && api.get("/api/articles/made/score").status() == 200);

        assertThat(page.run(pipe.formatted("ARTICLE_VIEWED,{real,made},{2020-01-01T12:00:00Z,$(date +%s)}")))
                .contains("2  missing articles");

        awaitEntry("real", "Real: 1 likes, 0 comments, 1 views");
        await().atMost(LIMIT)
                .untilAsserted(() ->
                        assertThat(entry("made").path("createdAt").asText()).startsWith("2020-01-01"));

        page.run(pipe.formatted("ARTICLE_CREATED,made,$(date +%s),Found,b"));
        awaitEntry("made", "Found: 1 likes, 0 comments, 1 views");
    }

    @Test
    void tablesWithTheSameRowIdsAllCountAndNewerTotalsReplaceOlderOnes() throws IOException {
        String table = "printf '%%s\\n' Id,PostId,At 5,kettle,%d | ./hotboard import - --type %s"
                + " --column eventId=Id,articleId=PostId,occurredAt=At";
        String posts = "printf '%%s\\n' id,title,created_at,seen kettle,Kettle,%d,%d | ./hotboard import -"
                + " --type ARTICLE_CREATED --board b --signal views=seen";
        long now = Instant.now().getEpochSecond();

        assertThat(page.run(posts.formatted(now, 40))).contains("Under the rules in force", "trending: all of them");
        for (String type : List.of("ARTICLE_LIKED", "COMMENT_CREATED", "COMMENT_CREATED")) {
            page.run(table.formatted(now, type));
        }
        page.run(posts.formatted(now, 30));

        awaitEntry("kettle", "Kettle: 1 likes, 1 comments, 30 views");
    }

    private static KafkaProducer<String, String> newProducer() {
        return new KafkaProducer<>(
                Map.of("bootstrap.servers", TestServers.shared().kafkaServers()),
                new StringSerializer(),
                new StringSerializer());
    }

    private static void sql(String script) {
        forum.useHandle(handle -> {
            for (String statement : script.split(";\n", -1)) {
                if (!statement.isBlank()) {
                    handle.execute(statement);
                }
            }
        });
    }

    private static void awaitEntry(String articleId, String expected) {
        await().atMost(LIMIT).untilAsserted(() -> {
            JsonNode entry = entry(articleId);
            assertThat("%s: %s likes, %s comments, %s views"
                            .formatted(
                                    entry.path("title").asText(),
                                    entry.path("likes"),
                                    entry.path("comments"),
                                    entry.path("views")))
                    .isEqualTo(expected);
        });
    }

    /** From {@code trending}, which has totals and does not turn over at midnight. */
    private static JsonNode entry(String articleId) {
        JsonNode articles = api.get("/api/rankings/trending").expect(200).path("articles");
        return articles.valueStream()
                .filter(entry -> entry.path("id").asText().equals(articleId))
                .findAny()
                .orElse(articles.path(-1));
    }
}

package dev.hotboard.app.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.testing.ApiClient;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checking and previewing rules, as the admin's editor does. */
class RulesPreviewIT {
    private static final Instant DAY_ONE = Instant.parse("2026-03-01T10:00:00Z");
    private static final String PROPOSED = "rankings: {top: {score: likes}, fresh: {score: views}}";

    @TempDir
    private static Path dataDir;

    @AutoClose
    private static TestNode hotboard;

    @BeforeAll
    static void start() {
        hotboard = TestNode.start(TestNode.installation(TestServers.shared()), dataDir, "ranker", "relay", "query");
        hotboard.admin()
                .put("/api/admin/rules", "# Ours.\nrankings: {top: {score: views}}\n")
                .expect(202);
        List<Map<String, Object>> events = List.of(
                event("a", "ARTICLE_CREATED", 0, Map.of("title", "A", "boardId", "x")),
                event("b", "ARTICLE_CREATED", 0, Map.of("title", "B", "boardId", "y")),
                event("a", "SIGNAL_ADDED", 0, Map.of("signal", "views", "count", 9)),
                event("b", "SIGNAL_ADDED", 0, Map.of("signal", "views", "count", 5)),
                event("b", "ARTICLE_LIKED", 0, Map.of()),
                event("a", "SIGNAL_ADDED", 2, Map.of("signal", "likes", "count", 4)));
        hotboard.ingest().post("/api/events", events).expect(202);
        await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
            assertThat(scores(preview("ranking=top").get("proposed"))).containsExactly("a=4", "b=1");
            assertThat(hotboard.admin()
                            .get("/api/admin/rules")
                            .json()
                            .get("progress")
                            .asInt())
                    .isOne();
        });
    }

    @Test
    void bothListsAreOfTheSamePastMomentAndNothingIsApplied() {
        JsonNode preview = preview("ranking=top&at=2026-03-02T00:00:00Z");

        assertThat(scores(preview.get("proposed"))).containsExactly("b=1");
        assertThat(scores(preview.get("current"))).containsExactly("a=9", "b=5");
        assertThat(hotboard.admin().get("/api/admin/rules").json().get("text").asText())
                .isEqualTo("# Ours.\nrankings: {top: {score: views}}\n");
    }

    @Test
    void aNewRankingStandsAloneOrBesideAnotherOnOneBoard() {
        assertThat(preview("ranking=fresh").get("current").isNull()).isTrue();
        assertThat(scores(preview("ranking=fresh&against=top&boardId=y").get("current")))
                .containsExactly("b=5");
    }

    @Test
    void aWrongRequestIsRefusedWithItsCauseAndAMistakeWithItsLine() {
        ApiClient admin = hotboard.admin();
        assertThat(admin.post("/api/admin/rules/preview?ranking=other", PROPOSED)
                        .refused(400))
                .contains("no ranking \"other\"");
        assertThat(admin.post("/api/admin/rules/preview?ranking=top&at=noon", PROPOSED)
                        .refused(400))
                .startsWith("at ");
        assertThat(ask("ranking=top&against=nope").refused(400)).contains("against", "\"nope\"");
        for (String route : List.of("check", "preview?ranking=top")) {
            assertThat(admin.post("/api/admin/rules/" + route, "rankings:\n  top:\n    score: lkes")
                            .expect(400)
                            .get("line")
                            .asInt())
                    .isEqualTo(3);
        }
        assertThat(admin.post("/api/admin/rules/check", PROPOSED).expect(200).findValuesAsText("name"))
                .containsExactly("daily", "active", "weekly", "trending", "top", "fresh");
    }

    /** The history cannot be read past a transaction that is still open, as when a ranker has just died. */
    @Test
    void aPreviewThatTakesLongTellsItsProgressAndHoldsOffOthersUntilItsResultIsFetched() {
        KafkaCluster kafka = Connections.kafka(hotboard.settings());
        String path = "/api/admin/rules/preview?ranking=fresh&boardId=";
        try (Producer<byte[], byte[]> dead = new KafkaProducer<>(
                kafka.clientConfig(Map.of(
                        ProducerConfig.TRANSACTIONAL_ID_CONFIG, kafka.topics().named("dead"))),
                new ByteArraySerializer(),
                new ByteArraySerializer())) {
            dead.initTransactions();
            dead.beginTransaction();
            var unused = dead.send(
                    new ProducerRecord<>(kafka.topics().named("ranker-history-changelog"), 0, new byte[1], null));
            dead.flush();

            assertThat(hotboard.admin()
                            .post(path + "x", PROPOSED)
                            .expect(202)
                            .get("progress")
                            .asDouble())
                    .isLessThan(1);
            assertThat(hotboard.admin().post(path + "y", PROPOSED).refused(429)).contains("Another preview");

            dead.abortTransaction();
        }

        assertThat(scores(preview("ranking=fresh&boardId=x").get("proposed"))).containsExactly("a=9");
    }

    private static JsonNode preview(String query) {
        return ask(query).expect(200);
    }

    private static ApiClient.Reply ask(String query) {
        return await().atMost(TestNode.PATIENCE)
                .until(
                        () -> hotboard.admin().post("/api/admin/rules/preview?" + query, PROPOSED),
                        reply -> reply.status() != 202);
    }

    private static List<String> scores(JsonNode list) {
        return list.get("articles")
                .valueStream()
                .map(entry -> entry.get("id").asText() + "=" + entry.get("score"))
                .toList();
    }

    private static Map<String, Object> event(String id, String type, int day, Map<String, Object> payload) {
        return Map.of(
                "eventId",
                type + day,
                "type",
                type,
                "articleId",
                id,
                "occurredAt",
                DAY_ONE.plus(Duration.ofDays(day)),
                "payload",
                payload);
    }
}

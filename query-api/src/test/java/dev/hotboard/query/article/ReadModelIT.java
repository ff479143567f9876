package dev.hotboard.query.article;

import static dev.hotboard.events.EventType.ARTICLE_CREATED;
import static dev.hotboard.events.EventType.ARTICLE_DELETED;
import static dev.hotboard.events.EventType.ARTICLE_LIKED;
import static dev.hotboard.events.EventType.ARTICLE_UPDATED;
import static dev.hotboard.query.Fixtures.eventually;
import static dev.hotboard.query.article.TestBoard.START;
import static dev.hotboard.query.article.TestBoard.WRITER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.http.Json;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class ReadModelIT {
    private static final TestBoard BOARD =
            new TestBoard(TestServers.shared().newRedis(), TestBoard.FOR_EVER).withTables();

    @AfterAll
    static void close() {
        BOARD.close();
    }

    @Test
    void anArticleComesWithItsWriterAndCountsBeforeAnyEvent() throws Exception {
        BOARD.sql("INSERT INTO hotboard_users VALUES (?, 'a@example.com', 'hash', '닉', NOW())", WRITER);
        String id = BOARD.open("whole");
        BOARD.sql(
                "INSERT INTO hotboard_likes VALUES (?, 1, TRUE, 1, NOW(), NOW()), (?, 2, FALSE, 2, NOW(), NOW())",
                id,
                id);
        for (int comment = 1; comment <= 3; comment++) {
            BOARD.sql(
                    "INSERT INTO hotboard_comments (id, article_id, writer_id, created_at, modified_at, deleted_at)"
                            + " VALUES (?, ?, 1, NOW(), NOW(), IF(? = 1, NOW(), NULL))",
                    comment,
                    id,
                    comment);
        }
        BOARD.sql("INSERT INTO hotboard_views VALUES (?, 5000000000, NOW())", id);
        JsonNode expected = Json.MAPPER.readTree("""
                {"id":"%s","title":"제목 🔥","content":"Text","boardId":"whole","writer":{"id":"7","nickname":"닉"},
                 "createdAt":"%s","modifiedAt":"%s","likeCount":1,"commentCount":2,"viewCount":5000000000}
                """.formatted(id, START, START));

        assertThat(BOARD.get("/" + id).expect(200)).as("from MySQL").isEqualTo(expected);
        assertThat(BOARD.get("/" + id).expect(200)).as("from Redis").isEqualTo(expected);
        assertThat(BOARD.redis.ttl("hotboard:read:v1:article:" + id)).isPositive();
    }

    @Test
    void editsOutOfOrderAndRepeatedLeaveTheLatestTitle() {
        String id = BOARD.open("edits");
        assertThat(BOARD.title(id)).isEqualTo("제목 🔥");
        BOARD.set(id, "title", "second");

        for (String title : List.of("second", "first", "second", "first")) {
            BOARD.send(ARTICLE_UPDATED, id, new Payload.Description(title, "edits"));
        }
        likeAndAwait(id);

        assertThat(BOARD.title(id)).isEqualTo("second");
    }

    @Test
    void aCreationThatArrivesAfterTheDeleteBringsNothingBack() {
        String gone = BOARD.open("order");
        assertThat(BOARD.listed("?boardId=order")).containsExactly(gone);
        BOARD.set(gone, "state", "DELETED");
        BOARD.send(ARTICLE_DELETED, gone, Payload.NONE);
        BOARD.send(ARTICLE_DELETED, gone, Payload.NONE);
        eventually()
                .until(() ->
                        BOARD.get("?boardId=order").json().get("totalCount").asInt() == 0);

        String kept = BOARD.open("order");
        BOARD.send(ARTICLE_CREATED, gone, new Payload.Description("t", "order"));
        BOARD.send(ARTICLE_CREATED, gone, new Payload.Description("t", "order"));

        eventually()
                .untilAsserted(() -> assertThat(BOARD.listed("?boardId=order")).containsExactly(kept));
        assertThat(BOARD.get("/" + gone).refused(404)).contains(gone);
    }

    @Test
    void manyEventsForOneArticleCostFewRecounts() {
        String id = BOARD.open("hot");
        BOARD.title(id);
        double before = BOARD.reads("counts", "refreshed");

        BOARD.send(Collections.nCopies(5_000, new Event("e", ARTICLE_LIKED, id, START, Payload.Engagement.ONE)));
        likeAndAwait(id);

        assertThat(BOARD.reads("counts", "refreshed") - before).isBetween(1.0, 250.0);
    }

    @Test
    void recordsThatAreNoEventsStopNothing() throws Exception {
        String id = BOARD.open("garbage");
        BOARD.title(id);
        try (KafkaProducer<String, byte[]> producer = new KafkaProducer<>(
                BOARD.kafka.clientConfig(Map.of()), new StringSerializer(), new ByteArraySerializer())) {
            String topic = BOARD.kafka.topics().events();
            producer.send(new ProducerRecord<>(topic, id, "{nonsense".getBytes(UTF_8)))
                    .get();
            producer.send(new ProducerRecord<>(topic, id, null)).get();
            producer.send(new ProducerRecord<>(topic, null, new byte[1])).get();
        }
        BOARD.send(ARTICLE_DELETED, "not a row id", Payload.NONE);

        likeAndAwait(id);
        assertThat(BOARD.monitor
                        .meters()
                        .counter("hotboard.readmodel.skipped", "reason", "unreadable")
                        .count())
                .isOne();
    }

    @Test
    void aWriterSeesAnEditAndADeleteBeforeTheirEventsArrive() {
        String id = BOARD.open("own");
        String before = BOARD.title(id);

        BOARD.set(id, "title", "Edited");
        assertThat(BOARD.api
                        .as(WRITER)
                        .get("/api/articles/" + id)
                        .expect(200)
                        .get("title")
                        .asText())
                .isEqualTo("Edited");
        assertThat(BOARD.api
                        .as(8)
                        .get("/api/articles/" + id)
                        .expect(200)
                        .get("title")
                        .asText())
                .isEqualTo(before);

        BOARD.set(id, "state", "DELETED");
        BOARD.api.as(WRITER).get("/api/articles/" + id).refused(404);
    }

    @Test
    void aScheduledArticleIsItsWritersAloneUntilItOpens() {
        String later = BOARD.insert("soon", "READY", START.plusSeconds(60));
        String sooner = BOARD.insert("soon", "READY", START);

        BOARD.api.as(WRITER).get("/api/articles/" + sooner).expect(200);
        BOARD.api.as(8).get("/api/articles/" + sooner).refused(404);
        BOARD.get("/" + sooner).refused(404);
        assertThat(BOARD.get("?boardId=soon").text()).isEqualTo("{\"articles\":[],\"totalCount\":0}");
        assertThat(BOARD.listed("/cursor?size=100")).doesNotContain(sooner, later);
        assertThat(TestBoard.ids(BOARD.api.as(8).get("/api/articles/scheduled").expect(200)))
                .isEmpty();
        JsonNode first =
                BOARD.api.as(WRITER).get("/api/articles/scheduled?size=1").expect(200);
        JsonNode second = BOARD.api
                .as(WRITER)
                .get("/api/articles/scheduled?size=1&cursor="
                        + first.get("nextCursor").asText())
                .expect(200);
        assertThat(TestBoard.ids(first)).containsExactly(sooner);
        assertThat(TestBoard.ids(second)).containsExactly(later);
        assertThat(second.get("nextCursor").isNull()).isTrue();

        BOARD.set(sooner, "state", "OPENED");
        BOARD.get("/" + sooner).expect(200);
        BOARD.send(ARTICLE_CREATED, sooner, new Payload.Description("t", "soon"));
        eventually()
                .untilAsserted(() -> assertThat(BOARD.listed("?boardId=soon")).containsExactly(sooner));
        assertThat(BOARD.listed("/cursor?size=100")).contains(sooner);
    }

    /** The like follows the article's earlier events on their partition, so they have been applied when it shows. */
    private static void likeAndAwait(String id) {
        BOARD.sql("INSERT INTO hotboard_likes VALUES (?, 1, TRUE, 1, NOW(), NOW())", id);
        BOARD.send(ARTICLE_LIKED, id, Payload.Engagement.ONE);
        eventually().until(() -> BOARD.get("/" + id).json().get("likeCount").asInt() == 1);
    }
}

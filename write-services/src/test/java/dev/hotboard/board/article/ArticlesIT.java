package dev.hotboard.board.article;

import static dev.hotboard.board.TestBoard.STRANGER;
import static dev.hotboard.board.TestBoard.WRITER;
import static dev.hotboard.board.TestBoard.together;
import static dev.hotboard.events.EventType.ARTICLE_CREATED;
import static dev.hotboard.events.EventType.ARTICLE_DELETED;
import static dev.hotboard.events.EventType.ARTICLE_UPDATED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.board.TestBoard;
import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.testing.ApiClient;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArticlesIT {
    private static final String ARTICLES = "/api/articles";

    @AutoClose
    private static final TestBoard SITE = new TestBoard();

    private final ApiClient writer = SITE.as(WRITER);

    @Test
    void textAtTheLimitsComesBackUnchangedAndTheEventHasNoContent() {
        String title = "제목\0" + "🔥".repeat(297);
        String content = "\\'?:a<b>" + "🔥".repeat(99_992);

        JsonNode article = writer.post(ARTICLES, Map.of("title", title, "content", content, "boardId", "A "))
                .expect(201);

        assertThat(article.get("title").asText()).isEqualTo(title);
        assertThat(article.get("content").asText()).isEqualTo(content);
        assertThat(article.get("writer").toString()).isEqualTo("{\"id\":\"1\",\"nickname\":null}");
        assertThat(article.get("createdAt").asText())
                .isEqualTo(SITE.clock.instant().toString());
        assertThat(SITE.events(article.get("id").asText()))
                .extracting(Event::payload)
                .containsExactly(new Payload.Description(title, "A ", "1", null, null));
        assertThat(SITE.number("SELECT COUNT(*) FROM hotboard_articles WHERE board_id IN ('a ', 'A')"))
                .isZero();
    }

    @Test
    void articlesOfOneMillisecondHaveRisingIds() {
        assertThat(Stream.generate(SITE::article).limit(20).map(Long::valueOf).toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void racingEditsGetRisingTimesEvenWhenTheClockStepsBack() {
        String id = SITE.article();
        SITE.clock.advance(Duration.ofSeconds(-5));

        together(
                16,
                n -> writer.put(ARTICLES + "/" + id, Map.of("title", "t" + n, "content", "c"))
                        .expect(200));

        List<Event> events = SITE.events(id);
        assertThat(events).hasSize(17).extracting(Event::occurredAt).isSorted().doesNotHaveDuplicates();
        String latest = ((Payload.Description) events.get(16).payload()).title();
        assertThat(SITE.number(
                        "SELECT version FROM hotboard_articles WHERE id = ? AND title = ?", Long.valueOf(id), latest))
                .isEqualTo(17);
    }

    @Test
    void anEditAnswersWithTheCountsAndEmitsOnlyIfItChangesSomething() {
        String id = SITE.article();
        String path = ARTICLES + "/" + id;
        writer.put(path + "/likes", "").expect(200);

        assertThat(writer.put(path, Map.of("title", "t", "content", "c"))
                        .expect(200)
                        .get("likeCount")
                        .asLong())
                .isOne();
        assertThat(SITE.events(id, ARTICLE_UPDATED)).isEmpty();
        writer.put(path, Map.of("title", "t", "content", "C")).expect(200);
        writer.put(path, Map.of("title", "t ", "content", "C")).expect(200);
        assertThat(SITE.events(id, ARTICLE_UPDATED)).hasSize(2);
    }

    @Test
    void onlyTheWriterDeletesAndOnlyOnce() {
        String id = SITE.article();
        String path = ARTICLES + "/" + id;
        SITE.as(STRANGER).put(path, Map.of("title", "x", "content", "x")).refused(403);
        SITE.as(STRANGER).delete(path).refused(403);

        assertThat(together(8, n -> writer.delete(path).status()))
                .containsOnly(204, 404)
                .containsOnlyOnce(204);

        writer.put(path, Map.of("title", "x", "content", "x")).refused(404);
        assertThat(SITE.events(id)).extracting(Event::type).containsExactly(ARTICLE_CREATED, ARTICLE_DELETED);
        assertThat(SITE.number(
                        "SELECT LENGTH(CONCAT(title, content)) FROM hotboard_articles WHERE id = ?", Long.valueOf(id)))
                .isZero();
    }

    @Test
    void anArticleWhoseEventCannotBeWrittenIsNotKept() {
        SITE.database.run(sql -> sql.execute("RENAME TABLE outbox TO outbox_away"));
        try {
            writer.post(ARTICLES, Map.of("title", "lost", "content", "c", "boardId", "b"))
                    .refused(500);
        } finally {
            SITE.database.run(sql -> sql.execute("RENAME TABLE outbox_away TO outbox"));
        }

        assertThat(SITE.number("SELECT COUNT(*) FROM hotboard_articles WHERE title = 'lost'"))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"title, 301", "content, 100001", "boardId, 65", "title, 0", "content, 0", "boardId, 0"})
    void aFieldOutsideItsLimitsIsRefusedByName(String field, int length) {
        Map<String, String> body = new HashMap<>(Map.of("title", "t", "content", "c", "boardId", "b"));
        body.put(field, "x".repeat(length));

        assertThat(writer.post(ARTICLES, body).refused(400)).startsWith(field);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"title":"\\ud800","content":"c","boardId":"b"} | title
            {"title":7,"content":"c","boardId":"b"}         | title
            {"title":"t","boardId":"b"}                     | content
            {"title":"t","content":"c","boardId":[]}        | boardId
            {"title":                                       | JSON
            []                                              | object
            """)
    void aMalformedBodyIsRefusedWithItsCause(String body, String cause) {
        assertThat(writer.post(ARTICLES, body).refused(400)).contains(cause);
    }
}

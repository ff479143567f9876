package dev.hotboard.board;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.plumbing.testing.ApiClient;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RetriesIT {
    private static final Map<String, String> ARTICLE = Map.of("title", "t", "content", "c", "boardId", "b");

    @AutoClose
    private final TestBoard site = new TestBoard();

    private final ApiClient writer = site.as(TestBoard.WRITER).with("Idempotency-Key", "k");

    @Test
    void triesAtTheSameTimeCreateOneThingAndGetOneAnswer() {
        String article = site.article();
        Map<String, Map<String, String>> bodies = Map.of(
                "/api/articles", ARTICLE,
                "/api/admin/announcements", ARTICLE,
                "/api/comments", Map.of("articleId", article, "content", "c"));

        bodies.forEach((path, body) -> assertThat(Set.copyOf(TestBoard.together(
                        12,
                        n -> writer.with("Idempotency-Key", path)
                                .post(path, body)
                                .expect(201))))
                .hasSize(1));

        assertThat(site.number("SELECT COUNT(*) FROM hotboard_articles")).isEqualTo(3);
        assertThat(site.number("SELECT COUNT(*) FROM hotboard_comments")).isEqualTo(1);
        assertThat(site.number("SELECT COUNT(*) FROM outbox")).isEqualTo(4);
    }

    @Test
    void aKeyBelongsToOneCallerAndOneRequestForADay() {
        JsonNode first = writer.post("/api/articles", ARTICLE).expect(201);

        assertThat(writer.post("/api/articles", "{\"boardId\": \"b\", \"title\": \"t\", \"content\": \"c\"}")
                        .expect(201))
                .isEqualTo(first);
        assertThat(writer.post("/api/articles", Map.of("title", "other", "content", "c", "boardId", "b"))
                        .refused(422))
                .contains("Idempotency-Key");
        assertThat(writer.with("Idempotency-Key", "K")
                        .post("/api/articles", ARTICLE)
                        .expect(201))
                .isNotEqualTo(first);
        assertThat(site.as(TestBoard.STRANGER)
                        .with("Idempotency-Key", "k")
                        .post("/api/articles", ARTICLE)
                        .expect(201))
                .isNotEqualTo(first);

        site.clock.advance(Duration.ofHours(24));
        assertThat(writer.post("/api/articles", ARTICLE).expect(201).get("id")).isNotEqualTo(first.get("id"));
        Idempotency.expire(site.board);
        assertThat(site.number("SELECT COUNT(*) FROM hotboard_first_answers")).isEqualTo(1);
    }

    @Test
    void aRefusedRequestDoesNotUseUpItsKey() {
        writer.post("/api/articles", Map.of("title", "t")).refused(400);
        writer.post("/api/articles", ARTICLE).expect(201);
        assertThat(writer.with("Idempotency-Key", "k".repeat(256))
                        .post("/api/articles", ARTICLE)
                        .refused(400))
                .contains("255");
    }
}

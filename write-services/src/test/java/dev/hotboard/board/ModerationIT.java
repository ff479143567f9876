package dev.hotboard.board;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.testing.ApiClient;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ModerationIT {
    @AutoClose
    private final TestBoard site = new TestBoard();

    private final ApiClient admin = site.anonymous();
    private final ApiClient writer = site.as(TestBoard.WRITER);

    @Test
    void anAdminsDeletionsAreTheWritersOwnAndAreLogged() {
        String article = site.article();
        String comment = writer.post("/api/comments", Map.of("articleId", article, "content", "c"))
                .expect(201)
                .get("id")
                .asText();

        admin.delete("/api/admin/comments/" + comment).expect(204);
        admin.delete("/api/admin/articles/" + article).expect(204);
        admin.delete("/api/admin/articles/fed").expect(204);
        admin.delete("/api/admin/articles/unknown").refused(404);
        admin.delete("/api/admin/comments/12").refused(404);

        assertThat(site.events(article, EventType.COMMENT_DELETED))
                .singleElement()
                .extracting(event -> ((Payload.Engagement) event.payload()).userId())
                .isEqualTo("1");
        assertThat(Stream.of(article, "fed"))
                .allSatisfy(id ->
                        assertThat(site.events(id, EventType.ARTICLE_DELETED)).hasSize(1));
        assertThat(Stream.of(comment, article, "fed")
                        .flatMap(id -> site.events(id, EventType.ADMIN_ACTED).stream())
                        .map(event -> ((Payload.AdminAction) event.payload()).action()))
                .containsExactly("delete-comment", "delete-article", "delete-article");
    }

    @Test
    void waitingAnnouncementsComeSoonestFirst() {
        assertThat(admin.get("/api/admin/announcements").expect(200).get("articles"))
                .isEmpty();
        site.articleOpeningAt(site.clock.instant().plusSeconds(1));
        for (int hours : List.of(3, 1, 2)) {
            admin.post(
                            "/api/admin/announcements",
                            Map.of(
                                    "title",
                                    "in " + hours,
                                    "content",
                                    "c",
                                    "boardId",
                                    "b",
                                    "openAt",
                                    site.clock.instant().plus(Duration.ofHours(hours))))
                    .expect(201);
        }

        JsonNode first = admin.get("/api/admin/announcements?size=2").expect(200);
        JsonNode last = admin.get("/api/admin/announcements?cursor="
                        + first.get("nextCursor").asText())
                .expect(200);

        assertThat(first.findValuesAsText("title")).containsExactly("in 1", "in 2");
        assertThat(last.findValuesAsText("title")).containsExactly("in 3");
        assertThat(last.get("nextCursor").isNull()).isTrue();
    }

    @Test
    void aPutMovesTheArticleOnlyIfItNamesABoard() {
        String article = site.article();

        writer.put("/api/articles/" + article, Map.of("title", "t", "content", "c", "boardId", "other"))
                .expect(200);
        JsonNode edited = writer.put("/api/articles/" + article, Map.of("title", "u", "content", "c"))
                .expect(200);

        assertThat(edited.get("boardId").asText()).isEqualTo("other");
        assertThat(site.events(article, EventType.ARTICLE_UPDATED))
                .extracting(event -> ((Payload.Description) event.payload()).boardId())
                .containsExactly("other", "other");
    }

    @Test
    void everyFieldOfTextRefusesWhatOnlyLooksLikeIt() {
        Map<String, Map<String, String>> bodies = Map.of(
                "/api/articles", Map.of("title", "t", "content", "c", "boardId", "b"),
                "/api/admin/announcements", Map.of("title", "t", "content", "c", "boardId", "b"),
                "/api/comments", Map.of("articleId", site.article(), "content", "c"),
                "/api/users/signup", Map.of("email", "a@example.com", "password", "correct horse", "nickname", "n"));
        bodies.forEach((path, body) -> Stream.of("title", "content", "boardId", "nickname")
                .filter(body::containsKey)
                .forEach(field -> {
                    for (String blank : List.of("\u200B", "\u3164", "   ")) {
                        Map<String, String> wrong = new HashMap<>(body);
                        wrong.put(field, blank);
                        assertThat(writer.post(path, wrong).refused(400)).contains(field);
                    }
                }));
    }
}

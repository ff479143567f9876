package dev.hotboard.board.comment;

import static dev.hotboard.board.TestBoard.STRANGER;
import static dev.hotboard.board.TestBoard.WRITER;
import static dev.hotboard.board.TestBoard.together;
import static dev.hotboard.events.EventType.COMMENT_CREATED;
import static dev.hotboard.events.EventType.COMMENT_DELETED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.board.TestBoard;
import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.ApiClient.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

class CommentsIT {
    private static final String COMMENTS = "/api/comments/";

    @AutoClose
    private static final TestBoard SITE = new TestBoard();

    private final ApiClient writer = SITE.as(WRITER);
    private final String article = SITE.article();
    private final String listing = COMMENTS + "cursor?articleId=" + article;

    @Test
    void pagesGoDepthFirstWithTheOldestSiblingFirst() {
        String first = comment();
        String second = comment();
        String reply = reply(first);
        String laterReply = reply(first);
        String deep = reply(reply);

        assertThat(ids(listing)).containsExactly(first, reply, deep, laterReply, second);
        assertThat(ids(listing + "&parentId=" + first)).containsExactly(reply, deep, laterReply);
        assertThat(ids(listing + "&parentId=" + second)).isEmpty();
        assertThat(writer.get(listing + "&size=5").json().get("nextCursor").isNull())
                .isTrue();
    }

    @Test
    void aCursorOutlivesItsComment() {
        String first = comment();
        String second = comment();
        String cursor = writer.get(listing + "&size=1").json().get("nextCursor").asText();
        delete(first);

        assertThat(writer.get(listing + "&cursor=" + cursor).json().findValuesAsText("id"))
                .containsExactly(second);
    }

    @Test
    void onlyTheWriterEditsAndTextComesBackUnchanged() {
        String path = COMMENTS + comment();
        String text = "댓글\0 '; --" + "🔥".repeat(9_991);
        SITE.as(STRANGER).put(path, Map.of("content", "x")).refused(403);
        SITE.as(STRANGER).delete(path).refused(403);
        SITE.clock.advance(Duration.ofSeconds(1));

        JsonNode edited = writer.put(path, Map.of("content", text)).expect(200);
        assertThat(SITE.anonymous().get(path).expect(200)).isEqualTo(edited);
        assertThat(edited.get("content").asText()).isEqualTo(text);
        assertThat(edited.get("modifiedAt").asText())
                .isEqualTo(SITE.clock.instant().toString());
        assertThat(writer.put(path, Map.of("content", text + "x")).refused(400)).contains("content");
    }

    @Test
    void aTombstoneIsErasedUncountedAndClosed() {
        String parent = comment();
        reply(parent);
        delete(parent);

        JsonNode tombstone = writer.get(COMMENTS + parent).expect(200);
        assertThat(tombstone.get("isTombstoned").asBoolean()).isTrue();
        assertThat(tombstone.get("content").isNull()).isTrue();
        assertThat(SITE.number("SELECT COUNT(content) FROM hotboard_comments WHERE id = ?", Long.valueOf(parent)))
                .isZero();
        assertThat(count()).isOne();
        writer.put(COMMENTS + parent, Map.of("content", "x")).refused(404);
        writer.delete(COMMENTS + parent).refused(404);
        assertThat(tryReply(parent).refused(404)).contains("parentId");
    }

    @Test
    void theLastReplyTakesTheTombstonesAboveItAndEachIsSubtractedOnce() {
        String alive = comment();
        String upper = reply(alive);
        String lower = reply(upper);
        String leaf = reply(lower);
        List.of(upper, lower, leaf).forEach(this::delete);

        assertThat(ids(listing)).containsExactly(alive);
        writer.get(COMMENTS + upper).refused(404);
        assertThat(SITE.events(article, COMMENT_DELETED)).hasSize(3);
    }

    @Test
    void aDeleteNamesTheCommentsWriterAndCountsWhenTheCommentDid() {
        String comment = comment();
        Payload takenBack = new Payload.Engagement(Long.toString(WRITER), 1, SITE.clock.instant());
        SITE.clock.advance(Duration.ofDays(3));
        delete(comment);

        assertThat(SITE.events(article, COMMENT_DELETED))
                .extracting(Event::payload)
                .containsExactly(takenBack);
    }

    @RepeatedTest(3)
    void aTreeDeletedTwiceOverAtOnceLeavesNothingAndSubtractsEachOnce() {
        List<String> tree = new ArrayList<>(List.of(comment()));
        for (int n = 0; n < 14; n++) {
            tree.add(reply(tree.get(n / 2)));
        }

        List<Integer> statuses =
                together(30, n -> writer.delete(COMMENTS + tree.get(n / 2)).status());

        assertThat(statuses)
                .containsOnly(204, 404)
                .filteredOn(status -> status == 204)
                .hasSize(15);
        assertThat(ids(listing)).isEmpty();
        assertThat(SITE.events(article, COMMENT_DELETED)).hasSize(15);
    }

    @RepeatedTest(3)
    void repliesThatRaceTheirParentsDeletionAreNeverOrphans() {
        String parent = comment();

        List<Integer> statuses =
                together(32, n -> (n == 8 ? writer.delete(COMMENTS + parent) : tryReply(parent)).status());

        long replies = statuses.stream().filter(status -> status == 201).count();
        assertThat(statuses).isSubsetOf(201, 204, 404);
        assertThat(count()).isEqualTo(replies);
        assertThat(ids(listing)).hasSize(replies == 0 ? 0 : (int) replies + 1);
    }

    @Test
    void concurrentRepliesAllGetTheirOwnPlace() {
        String parent = comment();

        List<String> replies = together(48, n -> reply(parent));

        assertThat(ids(listing + "&parentId=" + parent))
                .isEqualTo(replies.stream().sorted().toList());
        assertThat(SITE.events(article, COMMENT_CREATED)).hasSize(49);
    }

    @Test
    void repliesStopAtDepthFifty() {
        String deepest = comment();
        for (int depth = 2; depth <= 50; depth++) {
            deepest = reply(deepest);
        }

        assertThat(tryReply(deepest).refused(400)).contains("parentId", "depth", "50");
        assertThat(ids(listing)).hasSize(50).endsWith(deepest);
    }

    @Test
    void wrongParentsCursorsAndSizesAreRefusedByName() {
        String elsewhere = commentOn(SITE.article()).expect(201).get("id").asText();

        assertThat(tryReply(elsewhere).refused(400)).contains("parentId");
        assertThat(tryReply("nonsense").refused(404)).contains("parentId");
        assertThat(writer.get(listing + "&parentId=" + elsewhere).refused(400)).contains("parentId");
        assertThat(writer.get(listing + "&cursor=%00%F0%9F%94%A5").refused(400)).contains("cursor");
        assertThat(writer.get(listing + "&parentId=" + comment() + "&cursor=0000000000000")
                        .refused(400))
                .contains("cursor");
        assertThat(writer.get(listing + "&size=101").refused(400)).contains("size");
        assertThat(writer.get(COMMENTS + "cursor").refused(400)).contains("articleId");
    }

    @Test
    void commentsNeedAnOpenArticleAndGoWithIt() {
        for (String closed : SITE.closedArticles()) {
            commentOn(closed).refused(404);
            writer.get(COMMENTS + "cursor?articleId=" + closed).refused(404);
            writer.get("/api/articles/" + closed + "/comments/count").refused(404);
        }
        String path = COMMENTS + comment();
        writer.delete("/api/articles/" + article).expect(204);

        writer.get(path).refused(404);
        writer.put(path, Map.of("content", "x")).refused(404);
        assertThat(SITE.events(article, COMMENT_CREATED)).hasSize(1);
    }

    @Test
    void aPageReadsOnlyItsOwnRowsWhereverItIs() {
        long articleId = Long.parseLong(article);
        SITE.database.useTransaction(sql -> {
            for (long id = 1; id <= 2_000; id++) {
                CommentPath path = CommentPath.ROOT.child(id);
                new CommentTable(sql)
                        .insert(new CommentRow(id, articleId, null, 1, "c", path, SITE.board.now(), SITE.board.now()));
            }
        });

        for (long position : List.of(0L, 1_000L, 1_980L)) {
            CommentPath after = CommentPath.ROOT.child(position);
            assertThat(SITE.rowsRead(sql -> new CommentTable(sql).under(articleId, CommentPath.ROOT, after, 20)))
                    .isBetween(20L, 25L);
        }
    }

    private Reply commentOn(String articleId) {
        return writer.post("/api/comments", Map.of("articleId", articleId, "content", "c"));
    }

    private String comment() {
        return commentOn(article).expect(201).get("id").asText();
    }

    private Reply tryReply(String parent) {
        return writer.post("/api/comments", Map.of("articleId", article, "parentId", parent, "content", "c"));
    }

    private String reply(String parent) {
        return tryReply(parent).expect(201).get("id").asText();
    }

    private void delete(String comment) {
        writer.delete(COMMENTS + comment).expect(204);
    }

    private long count() {
        return writer.get("/api/articles/" + article + "/comments/count")
                .expect(200)
                .asLong();
    }

    private List<String> ids(String query) {
        List<String> ids = new ArrayList<>();
        String cursor = "";
        while (cursor != null) {
            JsonNode page =
                    SITE.anonymous().get(query + "&size=2&cursor=" + cursor).expect(200);
            ids.addAll(page.findValuesAsText("id"));
            cursor = page.get("nextCursor").textValue();
        }
        return ids;
    }
}

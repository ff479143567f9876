package dev.hotboard.board.like;

import static dev.hotboard.board.TestBoard.together;
import static dev.hotboard.events.EventType.ARTICLE_CREATED;
import static dev.hotboard.events.EventType.ARTICLE_LIKED;
import static dev.hotboard.events.EventType.ARTICLE_UNLIKED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.board.TestBoard;
import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.testing.ApiClient;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LikesIT {
    @AutoClose
    private static final TestBoard SITE = new TestBoard();

    private final String article = SITE.article();
    private final String likes = "/api/articles/" + article + "/likes";
    private final ApiClient fan = SITE.as(Long.MAX_VALUE);

    @Test
    void aToggleLikesUnlikesAndRestores() {
        JsonNode first = fan.post(likes + "/toggle").expect(200);
        assertThat(first.toString())
                .isEqualTo("{\"articleId\":\"%s\",\"userId\":\"%d\",\"isLiked\":true}", article, Long.MAX_VALUE);
        assertThat(toggle()).isFalse();
        assertThat(fan.get(likes + "/is-liked").text()).isEqualTo("false");
        assertThat(toggle()).isTrue();

        assertThat(fan.get(likes + "/is-liked").text()).isEqualTo("true");
        assertThat(SITE.as(7).get(likes + "/is-liked").text()).isEqualTo("false");
        assertThat(SITE.events(article))
                .extracting(Event::type)
                .containsExactly(ARTICLE_CREATED, ARTICLE_LIKED, ARTICLE_UNLIKED, ARTICLE_LIKED);
        assertThat(SITE.events(article).get(1).payload()).isEqualTo(new Payload.Engagement("" + Long.MAX_VALUE, 1));
    }

    @Test
    void racingPutsAndDeletesEachChangeTheRowOnce() {
        fan.delete(likes).expect(200);
        for (int round = 1; round <= 2; round++) {
            assertThat(together(
                            16,
                            n -> fan.put(likes, "").expect(200).get("isLiked").asBoolean()))
                    .containsOnly(true);
            assertThat(count()).isOne();
            assertThat(together(
                            16,
                            n -> fan.delete(likes).expect(200).get("isLiked").asBoolean()))
                    .containsOnly(false);
            assertThat(count()).isZero();

            assertThat(SITE.events(article, ARTICLE_LIKED)).hasSize(round);
            assertThat(SITE.events(article, ARTICLE_UNLIKED)).hasSize(round);
        }
    }

    @Test
    void racingTogglesAlternate() {
        assertThat(together(33, n -> toggle())).filteredOn(liked -> liked).hasSize(17);

        assertThat(count()).isOne();
        assertThat(SITE.events(article, ARTICLE_LIKED)).hasSize(17);
        assertThat(SITE.events(article, ARTICLE_UNLIKED)).hasSize(16);
        assertThat(SITE.events(article)).extracting(Event::eventId).doesNotHaveDuplicates();
    }

    @Test
    void theFirstLikesOfAThousandArticlesAllSucceed() {
        List<String> articles = together(1_000, n -> SITE.article());

        together(
                2_000,
                n -> SITE.as(100 + n % 2)
                        .post("/api/articles/" + articles.get(n / 2) + "/likes/toggle")
                        .expect(200));

        assertThat(SITE.number("SELECT COUNT(*) FROM hotboard_likes WHERE liked AND user_id IN (100, 101)"))
                .isEqualTo(2_000);
    }

    @Test
    void likesDoNotWaitForALockOnTheArticle() {
        SITE.database.useTransaction(sql -> {
            sql.execute("UPDATE hotboard_articles SET version = version + 1 WHERE id = ?", Long.valueOf(article));

            assertThat(toggle()).isTrue();
            fan.delete(likes).expect(200);
            fan.put(likes, "").expect(200);
        });
    }

    @Test
    void onlyAnOpenArticleCanBeLiked() {
        for (String closed : SITE.closedArticles()) {
            String path = "/api/articles/" + closed + "/likes";
            fan.post(path + "/toggle").refused(404);
            fan.put(path, "").refused(404);
            fan.delete(path).refused(404);
            fan.get(path + "/is-liked").refused(404);
            fan.get(path + "/count").refused(404);
            assertThat(SITE.events(closed, ARTICLE_LIKED)).isEmpty();
        }
    }

    @Test
    void aLikeOnADeletedArticleCannotBeTakenBack() {
        toggle();
        SITE.as(TestBoard.WRITER).delete("/api/articles/" + article).expect(204);

        fan.delete(likes).refused(404);
        assertThat(SITE.events(article, ARTICLE_UNLIKED)).isEmpty();
    }

    private boolean toggle() {
        return fan.post(likes + "/toggle").expect(200).get("isLiked").asBoolean();
    }

    private long count() {
        return SITE.anonymous().get(likes + "/count").expect(200).asLong();
    }
}

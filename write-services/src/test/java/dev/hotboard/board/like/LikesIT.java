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
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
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
    void eachUnlikeCountsWhenTheLikeThatItTakesBackDid() {
        for (int step = 0; step < 4; step++) {
            toggle();
            SITE.clock.advance(Duration.ofHours(30));
        }

        assertThat(SITE.events(article, ARTICLE_UNLIKED))
                .hasSize(2)
                .extracting(Event::countsAt)
                .containsExactlyElementsOf(SITE.events(article, ARTICLE_LIKED).stream()
                        .map(Event::occurredAt)
                        .toList());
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
    void instancesThatRaceOverTheSameLikesLeaveRowsAndEventsInStep() {
        List<Likes> instances = Stream.generate(() -> new Likes(SITE.anotherInstance()))
                .limit(4)
                .toList();
        long id = Long.parseLong(article);
        together(3_000, n -> {
            Random random = new Random(n);
            LikeAction action = List.of(LikeAction.values()).get(random.nextInt(3));
            boolean liked = instances.get(n % 4).change(id, 1_000 + n / 30 + random.nextInt(3), action);
            assertThat(action).isNotEqualTo(liked ? LikeAction.UNLIKE : LikeAction.LIKE);
            return liked;
        });

        Map<String, Instant> likedAt = new HashMap<>();
        List<Event> events = SITE.events(article);
        for (Event event : events.subList(1, events.size())) {
            Payload.Engagement like = (Payload.Engagement) event.payload();
            if (event.type() == ARTICLE_LIKED) {
                assertThat(likedAt.put(like.userId(), event.occurredAt())).isNull();
            } else {
                assertThat(likedAt.remove(like.userId())).isNotNull().isEqualTo(like.countsAt());
            }
        }
        assertThat(count()).isEqualTo(likedAt.size());
        assertThat(SITE.number("SELECT SUM(changes) FROM hotboard_likes WHERE article_id = ?", id))
                .isEqualTo(events.size() - 1);
        assertThat(events).extracting(Event::eventId).doesNotHaveDuplicates();
    }

    @Test
    void aRefusedLikeDoesNotFailThoseThatCameWithIt() {
        String deleted = "/api/articles/" + SITE.deletedArticle() + "/likes";
        together(
                200,
                n -> SITE.as(1_000 + n).put(n % 2 == 0 ? likes : deleted, "").expect(n % 2 == 0 ? 200 : 404));

        assertThat(count()).isEqualTo(100);
    }

    @Test
    void aRowThatIsLockedOrBeingInsertedElsewhereFailsOnlyItsOwnLike() {
        SITE.as(1).put(likes, "").expect(200);
        SITE.database.useTransaction(sql -> {
            long id = Long.parseLong(article);
            List<LikeRows.Key> held = List.of(new LikeRows.Key(id, 1), new LikeRows.Key(id, 2));
            LikeRows rows = new LikeRows(sql, held);
            held.forEach(rows::flip);
            rows.save(Instant.now());

            together(60, n -> switch (n) {
                case 10 -> SITE.as(1).put(likes, "").expect(503);
                case 40 -> SITE.as(2).put(likes, "").expect(503);
                default -> SITE.as(1_000 + n).put(likes, "").expect(200);
            });
        });

        assertThat(SITE.events(article, ARTICLE_LIKED)).hasSize(1 + 58);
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

package dev.hotboard.board.view;

import static dev.hotboard.board.TestBoard.together;
import static dev.hotboard.events.EventType.ARTICLE_VIEWED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.board.TestBoard;
import dev.hotboard.board.view.ViewCounters.Total;
import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.TestApi;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ViewsIT {
    private static final String SECRET = "s".repeat(32);
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @AutoClose
    private static final TestBoard SITE = new TestBoard();

    /** Saves only when a test or a hundredth view tells it to. */
    @AutoClose
    private static final ViewService VIEWS = new ViewService(SITE.board, SITE.redis, SECRET, Duration.ofDays(1));

    @AutoClose
    private static final TestApi API = new TestApi(VIEWS);

    private final String article = SITE.article();
    private final String counter = "hotboard:views:v1:count:" + article;

    @BeforeAll
    static void letTheFirstTickPass() {
        await().atMost(PATIENCE)
                .until(() -> SITE.board.monitor().health().parts().toString().contains("last success"));
    }

    @Test
    void aViewerCountsOnceAndSeesTheirOwnView() {
        assertThat(together(16, n -> view(API.as(1)))).containsOnly(1L);
        assertThat(List.of(view(API.anonymous()), view(API.anonymous()), view(API.as(2))))
                .containsExactly(2L, 2L, 3L);
        assertThat(count()).isEqualTo(3);

        VIEWS.saveAll();
        VIEWS.saveAll();
        assertThat(rises()).containsExactly(3L);
    }

    @Test
    void aCrawlersViewDoesNotCount() {
        assertThat(view(API.as(1).with("User-Agent", "Mozilla/5.0 (compatible; bingbot/2.0)")))
                .isZero();
        assertThat(view(API.as(1))).isEqualTo(1);
    }

    @Test
    void everyKeyExpiresAndNoneHoldsAnAddress() {
        view(API.anonymous());

        assertThat(SITE.redis.keys("hotboard:views:*"))
                .hasSizeGreaterThanOrEqualTo(3)
                .allSatisfy(key -> {
                    assertThat(key).doesNotContain("127.0.0.1");
                    assertThat(SITE.redis.ttl(key)).isPositive();
                });
        assertThat(SITE.redis.keys("hotboard:views:v1:seen:" + article + ":*"))
                .singleElement()
                .satisfies(key -> assertThat(SITE.redis.ttl(key)).isBetween(400L, 600L));
    }

    @Test
    void theHundredthViewIsSavedWithoutWaitingForTheTimer() {
        viewAs(1, 100);

        await().atMost(PATIENCE).untilAsserted(() -> assertThat(rises()).containsExactly(100L));
    }

    @Test
    void aViewIsDatedWhenItHappenedNotWhenItIsSaved() {
        Instant viewed = SITE.clock.instant();
        view(API.as(1));
        SITE.clock.advance(Duration.ofDays(1));

        VIEWS.saveAll();
        assertThat(SITE.events(article, ARTICLE_VIEWED))
                .extracting(Event::occurredAt)
                .containsExactly(viewed);
    }

    @Test
    void aLostCounterGoesOnFromTheSavedCount() {
        viewAs(1, 5);
        VIEWS.saveAll();
        viewAs(6, 7);
        SITE.redis.del(counter);
        VIEWS.saveAll();

        assertThat(count()).isEqualTo(5);
        assertThat(view(API.as(8))).isEqualTo(6);
        VIEWS.saveAll();
        assertThat(rises()).containsExactly(5L, 1L);
    }

    @Test
    void aRolledBackCounterNeitherRepeatsNorSwallowsViews() {
        viewAs(1, 3);
        byte[] snapshot = SITE.redis.dump(counter);
        viewAs(4, 8);
        VIEWS.saveAll();
        SITE.redis.del(counter);
        SITE.redis.restore(counter, 600_000, snapshot);
        SITE.redis.zadd("hotboard:views:v1:unsaved", 1, article);
        VIEWS.saveAll();

        assertThat(count()).isEqualTo(8);
        assertThat(view(API.as(9))).isEqualTo(9);
        VIEWS.saveAll();
        assertThat(rises()).containsExactly(8L, 1L);
    }

    @Test
    void aSaverThatStallsAfterItsCommitDoublesAndLosesNothing() {
        ViewCounters counters = new ViewCounters(SITE.redis);
        viewAs(1, 3);
        List<Total> read = counters.unsaved(100);
        new SavedViews(SITE.board).save(read);
        viewAs(4, 5);
        counters.markSaved(read);

        VIEWS.saveAll();
        new SavedViews(SITE.board).save(read);
        assertThat(rises()).containsExactly(3L, 2L);
    }

    @Test
    void instancesThatSaveAtOnceCountEachViewOnce() {
        try (ViewService second = new ViewService(SITE.anotherInstance(), SITE.redis, SECRET, Duration.ofMillis(1));
                ViewService third = new ViewService(SITE.anotherInstance(), SITE.redis, SECRET, Duration.ofMillis(1));
                TestApi secondApi = new TestApi(second);
                TestApi thirdApi = new TestApi(third)) {
            List<Long> answers = together(290, n -> view((n % 2 == 0 ? secondApi : thirdApi).as(n + 1)));

            assertThat(answers).doesNotHaveDuplicates().contains(1L, 290L);
            await().atMost(PATIENCE).until(() -> SITE.redis.zscore("hotboard:views:v1:unsaved", article) == null);
        }
        assertThat(rises().stream().mapToLong(rise -> rise).sum()).isEqualTo(290);
    }

    @Test
    void onlyAnOpenArticleCanBeViewed() {
        for (String closed : SITE.closedArticles()) {
            API.as(1).post("/api/articles/" + closed + "/views").refused(404);
            API.as(1).get("/api/articles/" + closed + "/views/count").refused(404);
            assertThat(SITE.redis.keys("hotboard:views:v1:count:" + closed)).isEmpty();
        }
    }

    private void viewAs(int firstUser, int lastUser) {
        IntStream.rangeClosed(firstUser, lastUser).forEach(user -> view(API.as(user)));
    }

    private long view(ApiClient viewer) {
        return viewer.post("/api/articles/" + article + "/views").expect(200).asLong();
    }

    private long count() {
        return API.anonymous()
                .get("/api/articles/" + article + "/views/count")
                .expect(200)
                .asLong();
    }

    private List<Long> rises() {
        return SITE.events(article, ARTICLE_VIEWED).stream()
                .map(event -> ((Payload.Engagement) event.payload()).count())
                .toList();
    }
}

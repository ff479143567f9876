package dev.hotboard.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.board.article.OpeningJobs;
import dev.hotboard.board.view.ViewService;
import dev.hotboard.events.EventType;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.TestApi;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RedisOutageIT {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @AutoClose
    private static final TestServers SERVERS = TestServers.dedicated();

    @Test
    void everythingButCountingViewsGoesOnAndTheScheduleComesBack() {
        try (TestBoard site = new TestBoard(SERVERS.newRedis());
                ViewService views = new ViewService(site.board, site.redis, "s".repeat(32));
                TestApi viewApi = new TestApi(views)) {
            OpeningJobs jobs = new OpeningJobs(site.board, site.openings);
            try (jobs) {
                ApiClient user = site.as(1);
                String article = site.article();
                String path = "/api/articles/" + article;
                viewApi.as(1).post(path + "/views").expect(200);
                await().atMost(PATIENCE)
                        .until(() ->
                                !site.events(article, EventType.ARTICLE_VIEWED).isEmpty());
                SERVERS.redis().kill();

                user.put(path + "/likes", "").expect(200);
                user.post("/api/comments", Map.of("articleId", article, "content", "c"))
                        .expect(201);
                String soon = site.articleOpeningAt(site.clock.instant().plusSeconds(10));
                String later = site.articleOpeningAt(site.clock.instant().plusSeconds(1_000));
                assertThat(viewApi.as(2).post(path + "/views").refused(503)).contains("Redis");
                assertThat(viewApi.anonymous().get(path + "/views/count").text())
                        .isEqualTo("1");
                site.clock.advance(Duration.ofSeconds(11));
                await().atMost(PATIENCE).until(() -> site.events(soon).size() == 1);

                SERVERS.redis().start();
                await().atMost(PATIENCE).ignoreExceptions().until(() -> site.redis.zscore("event:open", later) != null);
                await().atMost(PATIENCE)
                        .until(() -> viewApi.as(2).post(path + "/views").text().equals("2"));
            }
        }
    }
}

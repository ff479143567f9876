package dev.hotboard.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a request, through MySQL, the relay, Kafka, the ranker and Redis, to a served list. */
class WholePathIT {
    private final Map<String, String> settings = TestNode.installation(TestServers.shared());

    @TempDir
    private Path dataDir;

    @Test
    void weightsOrderTheListAndTwelveLikesChangeIt() {
        try (TestNode hotboard = TestNode.start(settings, dataDir, "all")) {
            String liked = hotboard.newArticle("b");
            String viewed = hotboard.newArticle("b");
            String discussed = hotboard.newArticle("b");
            like(hotboard, liked, 35);
            times(
                    100,
                    () -> hotboard.newUser()
                            .post("/api/articles/" + viewed + "/views")
                            .expect(200));
            times(
                    36,
                    () -> hotboard.newUser()
                            .post("/api/comments", Map.of("articleId", discussed, "content", "c"))
                            .expect(201));
            hotboard.awaitDaily("b", liked + "=105", viewed + "=100", discussed + "=72");

            like(hotboard, discussed, 12);

            hotboard.awaitDaily("b", discussed + "=108", liked + "=105", viewed + "=100");
            assertThat(delivered(hotboard, "tail")).isPositive();
        }
    }

    @Test
    void withoutTheBinlogThePollerAloneDelivers() {
        settings.put("HOTBOARD_RELAY_TAIL", "false");
        settings.put("HOTBOARD_RELAY_POLL_AGE", "PT0.2S");
        try (TestNode hotboard = TestNode.start(settings, dataDir, "all")) {
            String article = hotboard.newArticle("b");
            like(hotboard, article, 10);

            hotboard.awaitDaily("b", article + "=30");
            assertThat(delivered(hotboard, "tail")).isZero();
        }
    }

    @Test
    void whenBothPathsDeliverAnEventItCountsOnce() {
        settings.put("HOTBOARD_RELAY_POLL_AGE", "PT0S");
        try (TestNode hotboard = TestNode.start(settings, dataDir, "all")) {
            String article = hotboard.newArticle("b");
            int[] likes = {0};
            await().atMost(TestNode.PATIENCE).until(() -> {
                like(hotboard, article, 20);
                likes[0] += 20;
                return delivered(hotboard, "tail") + delivered(hotboard, "poller") > likes[0] + 1;
            });
            // A last event behind all the copies, so that the score is final once it shows.
            hotboard.newUser().post("/api/articles/" + article + "/views").expect(200);

            hotboard.awaitDaily("b", article + "=" + (3 * likes[0] + 1));
        }
    }

    private static void like(TestNode hotboard, String article, int users) {
        times(
                users,
                () -> hotboard.newUser()
                        .post("/api/articles/" + article + "/likes/toggle")
                        .expect(200));
    }

    private static void times(int count, Runnable request) {
        IntStream.range(0, count).parallel().forEach(ignored -> request.run());
    }

    private static double delivered(TestNode hotboard, String path) {
        return hotboard.node()
                .monitor()
                .meters()
                .counter("hotboard.relay.events", "path", path)
                .count();
    }
}

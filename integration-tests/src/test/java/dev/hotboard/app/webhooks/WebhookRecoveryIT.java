package dev.hotboard.app.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.Receiver;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.RedisClient;

/** Webhooks on instances without MySQL, which come and go. */
class WebhookRecoveryIT {
    private final Map<String, String> settings = TestNode.installation(TestServers.shared());

    @TempDir
    private Path dataDir;

    @BeforeEach
    void leaveOutMySql() {
        settings.keySet().removeIf(name -> name.startsWith("HOTBOARD_MYSQL"));
    }

    @Test
    void aCallIsRetriedUnderItsIdByAnotherInstanceAndNothingIsToldTwiceAfterRedisIsWiped() throws IOException {
        try (Receiver receiver = new Receiver();
                TestNode ranker = TestNode.start(settings, dataDir, "ranker")) {
            String boardId = UUID.randomUUID().toString();
            JsonNode webhook;
            try (TestNode first = TestNode.start(settings, dataDir, "query")) {
                WatchedBoard.apply(first, WatchedBoard.RULES);
                WatchedBoard board = new WatchedBoard(first, boardId);
                webhook = board.watch(receiver, 5);
                board.publish("told", 9);
                receiver.awaitRequests(1);
                receiver.answerWith(503);
                board.publish("refused", 8);
                board.awaitListed(
                        webhook, item -> item.at("/lastDelivery/attempt").asInt() > 1);
            }
            int before = receiver.requests().size();
            receiver.answerWith(200);
            try (RedisClient redis = Connections.openRedis(ranker.settings())) {
                redis.executeCommand(new CommandArguments(Protocol.Command.FLUSHDB));
            }

            try (TestNode second = TestNode.start(settings, dataDir, "query");
                    TestNode third = TestNode.start(settings, dataDir, "query")) {
                WatchedBoard board = new WatchedBoard(third, boardId);
                board.awaitListed(webhook, item -> item.get("waiting").asInt() == 0);
                board.publish("later", 7);
                new WatchedBoard(second, boardId)
                        .awaitListed(
                                webhook,
                                item -> item.at("/lastDelivery/articleId")
                                        .asText()
                                        .endsWith("later"));

                List<Receiver.Request> attempts = receiver.requests().subList(1, before + 1);
                assertThat(attempts.stream()
                                .map(request -> request.header("webhook-id") + request.body())
                                .distinct())
                        .hasSize(1);
                assertThat(receiver.articles()
                                .subList(before, receiver.articles().size()))
                        .containsExactly(board.articles("refused", "later"));
                assertThat(receiver.requests().stream()
                                .map(request -> request.header("webhook-id"))
                                .distinct())
                        .hasSize(3);
            }
        }
    }

    @Test
    void aSuccessorToAKilledInstanceRepeatsItsCallAndTellsOfTheNewsButNotTheImportsThatCameMeanwhile()
            throws IOException {
        try (Receiver receiver = new Receiver();
                TestNode ranker = TestNode.start(settings, dataDir, "ranker");
                HotboardProcess leader =
                        HotboardProcess.serve(dataDir, settings, "query").awaitReady()) {
            ApiClient admin = leader.api().bearing(ranker.settings().get(SettingsCatalog.ADMIN_TOKEN));
            admin.put("/api/admin/rules", WatchedBoard.RULES).expect(202);
            receiver.answerWith(Receiver.SILENT);
            Map<String, Object> webhook = Map.of("url", receiver.url(), "ranking", "viewed", "top", 5);
            await().atMost(TestNode.PATIENCE)
                    .until(() -> admin.post("/api/admin/webhooks", webhook).status() == 201);
            await().atMost(TestNode.PATIENCE).until(this::hasLeader);
            try (TestNode successor = TestNode.start(settings, dataDir, "query")) {
                WatchedBoard board = new WatchedBoard(successor);
                board.publish("open", 9);
                receiver.awaitRequests(1);
                leader.kill();
                receiver.answerWith(200);

                board.publish("imported", "Old", 8, Instant.now().minus(Duration.ofDays(3)));
                board.publish("news", 7);

                receiver.awaitArticles(board.articles("open", "open", "news"));
                assertThat(receiver.requests().get(1).header("webhook-id"))
                        .isEqualTo(receiver.requests().get(0).header("webhook-id"));
            }
        }
    }

    private boolean hasLeader() {
        try (RedisClient redis = Connections.openRedis(new Settings(settings))) {
            return redis.exists("hotboard:webhooks:v1:leader");
        }
    }
}

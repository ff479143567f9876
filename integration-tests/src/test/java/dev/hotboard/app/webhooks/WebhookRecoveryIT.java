package dev.hotboard.app.webhooks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.testing.Receiver;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.RedisClient;

/** Webhooks on instances without MySQL, which come and go. */
class WebhookRecoveryIT {
    @TempDir
    private Path dataDir;

    @Test
    void aCallIsRetriedUnderItsIdByAnotherInstanceAndNothingIsToldTwiceAfterRedisIsWiped() throws IOException {
        Map<String, String> settings = TestNode.installation(TestServers.shared());
        settings.keySet().removeIf(name -> name.startsWith("HOTBOARD_MYSQL"));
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
}

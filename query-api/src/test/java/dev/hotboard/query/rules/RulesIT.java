package dev.hotboard.query.rules;

import static dev.hotboard.query.QueryInstance.scores;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.TestApi;
import dev.hotboard.query.OnOwnRules;
import dev.hotboard.rules.SiteRules;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.RedisClient;

class RulesIT extends OnOwnRules {
    private static final String PATH = "/api/admin/rules";

    @Test
    void rulesAreTakenUnderAnyContentTypeAndWhatIsShownCanBeSentBack() {
        JsonNode shown = query.api.get(PATH).expect(200);

        assertThat(shown.get("progress").asDouble()).isOne();
        assertThat(shown.at("/rules/rankings/top/size").intValue()).isEqualTo(120);
        assertThat(query.api
                        .with("Content-Type", "application/x-www-form-urlencoded")
                        .put(PATH, RULES)
                        .expect(202)
                        .get("version"))
                .isEqualTo(shown.get("version"));
        query.apply(shown.get("rules").toString());
        assertThat(query.api.get(PATH).expect(200).get("rules")).isEqualTo(shown.get("rules"));
    }

    @Test
    void wrongRulesAreRefusedWithTheirCauseAndChangeNothing() {
        JsonNode before = query.api.get(PATH).expect(200);

        assertThat(query.api.put(PATH, RULES + "  broken: {score: lieks}").refused(400))
                .contains("broken", "lieks");
        assertThat(query.api.put(PATH, RULES + "#".repeat(SiteRules.MAX_BYTES)).refused(400))
                .contains("64 KB");
        assertThat(query.api.put(PATH, "").refused(400)).contains("{}");
        assertThat(query.api.get(PATH).expect(200)).isEqualTo(before);
    }

    @Test
    void readersGetWholeAnswersOfTheOldRulesUntilTheVersionsAreEqual() {
        fill("switch", 3);
        List<String> old = List.of("switch3=30", "switch2=20", "switch1=10");
        List<String> reversed = List.of("switch1=90", "switch2=80", "switch3=70");
        query.await("top?boardId=switch", old.toArray(String[]::new));

        AtomicBoolean applied = new AtomicBoolean();
        CompletableFuture<Set<List<String>>> seen = CompletableFuture.supplyAsync(
                () -> {
                    Set<List<String>> answers = new HashSet<>();
                    do {
                        answers.add(scores(get("top?boardId=switch")));
                    } while (!applied.get());
                    return answers;
                },
                task -> new Thread(task).start());
        try {
            query.apply(RULES.replace("score: views - downvotes", "score: 100 - views"));
        } finally {
            applied.set(true);
        }

        assertThat(scores(get("top?boardId=switch"))).isEqualTo(reversed);
        assertThat(seen.join()).contains(old).isSubsetOf(Set.of(old, reversed));
    }

    @Test
    void withoutKafkaEveryWaitingAdminGetsA503() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                RedisClient redis = RedisPool.open(site.redisUrl);
                RulesRoutes routes = new RulesRoutes(
                        new KafkaCluster(
                                Map.of("bootstrap.servers", "127.0.0.1:" + silent.getLocalPort()),
                                site.kafka.topics(),
                                1,
                                1),
                        redis,
                        site.rules,
                        () -> 0,
                        site.publisher);
                TestApi server = new TestApi(routes)) {
            ApiClient admin = server.anonymous();
            List<CompletableFuture<ApiClient.Reply>> replies = IntStream.range(0, 6)
                    .mapToObj(n -> CompletableFuture.supplyAsync(
                            () -> n % 2 == 0 ? admin.put(PATH, "{}") : admin.get(PATH),
                            task -> new Thread(task).start()))
                    .toList();

            assertThat(replies)
                    .allSatisfy(reply -> assertThat(reply.join().refused(503)).contains("Kafka"));
        }
    }
}

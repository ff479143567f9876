package dev.hotboard.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.ServerHandle;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.ApiClient.Reply;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a client sees through a gateway whose services run on other ports, also while a server is down. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SplitRolesIT {
    private static TestServers servers;
    private static TestNode write;
    private static TestNode pipeline;
    private static TestNode query;
    private static TestNode gateway;

    @BeforeAll
    static void start(@TempDir Path dataDir) {
        servers = TestServers.dedicated();
        Map<String, String> settings = TestNode.installation(servers);
        write = TestNode.start(settings, dataDir, "write");
        pipeline = TestNode.start(settings, dataDir, "relay", "ranker");
        query = TestNode.start(settings, dataDir, "query");
        gateway = TestNode.start(settings, dataDir, "gateway");
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable started : new AutoCloseable[] {gateway, query, pipeline, write, servers}) {
            if (started != null) {
                started.close();
            }
        }
    }

    @BeforeEach
    void awaitRecovery() {
        await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
            gateway.newArticle("recovered");
            gateway.api().get("/api/rankings/daily").expect(200);
        });
    }

    @Test
    void aStreamThroughTheGatewayShowsEachChangeAsItHappens() throws Exception {
        String article = gateway.newArticle("streamed");
        HttpRequest request = HttpRequest.newBuilder(
                        gateway.api().base().resolve("/api/rankings/daily/stream?boardId=streamed"))
                .build();

        try (Stream<String> lines =
                HttpClient.newHttpClient().send(request, BodyHandlers.ofLines()).body()) {
            Iterator<String> lists =
                    lines.filter(line -> line.startsWith("data:")).iterator();
            assertThat(lists.next()).contains("\"articles\":[]");
            like(article).expect(200);
            assertThat(lists.next()).contains(article, "\"score\":3,");
            like(article).expect(200);
            assertThat(lists.next()).contains(article, "\"score\":6,");
        }
    }

    @Test
    void anInstanceThatShutsDownUnderTrafficFailsNoRequest(@TempDir Path dataDir) {
        TestNode twin = TestNode.start(write.settings().given(), dataDir, "article");
        await().atMost(TestNode.PATIENCE).until(() -> {
            gateway.newArticle("twins");
            return twin.admin().get("/metrics").text().contains("route=\"/api/articles\"");
        });

        CompletableFuture<Void> shutdown = CompletableFuture.runAsync(twin::close);
        List<String> articles = new ArrayList<>();
        while (!shutdown.isDone()) {
            articles.add(gateway.newArticle("twins"));
        }

        assertThat(shutdown).isCompleted();
        assertThat(articles).isNotEmpty();
    }

    @Test
    void withoutRedisArticlesCommentsAndLikesAreAcceptedAndRankedAtItsReturn() {
        String[] article = new String[1];

        without(servers.redis(), () -> {
            article[0] = gateway.newArticle("no-redis");
            like(article[0]).expect(200);
            gateway.newUser()
                    .post("/api/comments", Map.of("articleId", article[0], "content", "c"))
                    .expect(201);
            gateway.api().get("/api/articles/" + article[0]).expect(200);
            assertUnavailable(gateway.newUser().post("/api/articles/" + article[0] + "/views"));
            assertUnavailable(gateway.api().get("/api/rankings/daily?boardId=no-redis"));
            await().atMost(TestNode.PATIENCE)
                    .untilAsserted(() -> assertThat(write.api()
                                    .get("/health/ready")
                                    .expect(200)
                                    .at("/parts/redis/status")
                                    .asText())
                            .isEqualTo("DEGRADED"));
        });

        gateway.awaitDaily("no-redis", article[0] + "=5");
    }

    @Test
    void withoutMySqlWritesAreA503AndListsAreStillServed() {
        String article = gateway.newArticle("no-mysql");
        like(article).expect(200);
        gateway.awaitDaily("no-mysql", article + "=3");

        without(servers.mysql(), () -> {
            assertUnavailable(like(article));
            gateway.awaitDaily("no-mysql", article + "=3");
            await().atMost(TestNode.PATIENCE)
                    .untilAsserted(
                            () -> assertThat(write.api().get("/health/ready").refused(503))
                                    .contains("mysql is DOWN"));
            write.api().get("/health/live").expect(200);
        });
    }

    @Test
    void withoutKafkaIngestIsA503AndTheBoardsWritesWaitInTheOutbox() {
        String[] article = new String[1];
        Map<String, String> event = Map.of(
                "eventId",
                "1",
                "type",
                "ARTICLE_LIKED",
                "articleId",
                "other",
                "occurredAt",
                Instant.now().toString());

        without(servers.kafka(), () -> {
            article[0] = gateway.newArticle("no-kafka");
            like(article[0]).expect(200);
            assertUnavailable(gateway.ingest().post("/api/events", event));
            gateway.awaitDaily("no-kafka");
        });

        gateway.awaitDaily("no-kafka", article[0] + "=3");
    }

    private static Reply like(String article) {
        return gateway.newUser().put("/api/articles/" + article + "/likes", "");
    }

    private static void without(ServerHandle server, Runnable check) {
        server.stop();
        try {
            check.run();
        } finally {
            server.start();
        }
    }

    private static void assertUnavailable(Reply reply) {
        reply.refused(503);
        assertThat(reply.header("Retry-After")).matches("\\d+");
    }
}

package dev.hotboard.query.ingest;

import static dev.hotboard.query.Fixtures.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.TestApi;
import dev.hotboard.query.Fixtures;
import dev.hotboard.query.TopicReader;
import java.io.ByteArrayInputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IngestIT {
    private static final String PATH = "/api/events";

    @Test
    void kafkaHasAnAcceptedBatchAndNothingOfARefusedOne() throws Exception {
        KafkaCluster kafka = Fixtures.newTopics(TestServers.shared());
        try (EventPublisher publisher = new EventPublisher(kafka);
                TestApi api = serve(publisher)) {
            ApiClient client = api.anonymous().with("Content-Type", "application/x-www-form-urlencoded");

            assertThat(client.post(PATH, likes(5) + "\nnonsense").refused(400)).contains("Line 6");
            assertThat(client.post(PATH, likes(10_001)).refused(400)).contains("at most 10000");
            assertThat(client.post(PATH, likes(300)).expect(202).get("accepted").asInt())
                    .isEqualTo(300);
            assertThat(client.post(PATH, "[" + likes(1) + "]")
                            .expect(202)
                            .get("accepted")
                            .asInt())
                    .isOne();

            assertThat(TopicReader.events(kafka)).hasSize(301);
        }
    }

    @Test
    void aBodyOfUnknownLengthIsRefusedAtTenMegabytes() throws Exception {
        try (EventPublisher publisher = new EventPublisher(Fixtures.newTopics(TestServers.shared()));
                TestApi api = serve(publisher)) {
            byte[] body = " ".repeat((10 << 20) + 1).getBytes(UTF_8);
            HttpRequest request = HttpRequest.newBuilder(api.anonymous().base().resolve(PATH))
                    .version(HttpClient.Version.HTTP_1_1)
                    .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
                    .build();

            HttpResponse<String> answer =
                    HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());

            assertThat(answer.statusCode()).isEqualTo(413);
            assertThat(answer.body()).contains("10 MB");
        }
    }

    @Test
    void aBatchIsUnavailableWhileKafkaIsDownAndAcceptedAfterwards() {
        try (TestServers servers = TestServers.dedicated();
                EventPublisher publisher = new EventPublisher(Fixtures.newTopics(servers));
                TestApi api = serve(publisher)) {
            api.anonymous().post(PATH, likes(1)).expect(202);
            servers.kafka().stop();

            ApiClient.Reply refusal = api.anonymous().post(PATH, likes(100));
            assertThat(refusal.refused(503)).contains("Kafka");
            assertThat(refusal.header("Retry-After")).isNotEmpty();

            servers.kafka().start();
            eventually()
                    .untilAsserted(() -> api.anonymous().post(PATH, likes(100)).expect(202));
        }
    }

    private static TestApi serve(EventPublisher publisher) {
        return new TestApi(new IngestRoutes(publisher, 14, Monitor.standalone(Clock.systemUTC())));
    }

    private static String likes(int count) {
        return IntStream.range(0, count)
                .mapToObj(n ->
                        new Event("e" + n, EventType.ARTICLE_LIKED, "a" + n, Instant.now(), Payload.Engagement.ONE))
                .map(event -> new String(EventJson.write(event), UTF_8))
                .collect(Collectors.joining("\n"));
    }
}

package dev.hotboard.app.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.node.Node;
import dev.hotboard.app.node.Role;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.LikedArticle;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.KafkaBroker;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.server.policy.CreateTopicPolicy;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostedKafkaIT {
    private static KafkaBroker broker;

    @TempDir
    Path dataDir;

    /** Imitates the service that a topic's name starts with. Its refusals name no setting. */
    public static final class Limits implements CreateTopicPolicy {
        private static final long CONFLUENT_LEAST_SEGMENT = 52_428_800;
        private static final Set<String> MSK_EDITABLE = Set.of(
                "cleanup.policy",
                "compression.type",
                "max.message.bytes",
                "message.timestamp.type",
                "retention.bytes",
                "retention.ms");

        @Override
        public void validate(RequestMetadata request) {
            String segment = request.configs().get("segment.bytes");
            if ((request.topic().startsWith("confluent")
                            && segment != null
                            && Long.parseLong(segment) < CONFLUENT_LEAST_SEGMENT)
                    || (request.topic().startsWith("msk")
                            && !MSK_EDITABLE.containsAll(request.configs().keySet()))) {
                throw new PolicyViolationException("not allowed");
            }
        }

        @Override
        public void configure(Map<String, ?> settings) {}

        @Override
        public void close() {}
    }

    @BeforeAll
    static void startBroker(@TempDir Path directory) {
        broker = new KafkaBroker(
                directory, Ports.free(), Map.of("create.topic.policy.class.name", Limits.class.getName()));
        broker.start();
    }

    @AfterAll
    static void stopBroker() {
        broker.stop();
    }

    @Test
    void confluentCloudsLeastSegmentIsNamedAndTheRecipeMeetsIt() throws IOException {
        Map<String, String> settings = installation("confluent");
        assertHealthNames(settings, "segment.bytes=16777216", "HOTBOARD_KAFKA_TOPIC_SEGMENT_BYTES");

        settings.putAll(KafkaPage.exports("### Confluent Cloud"));
        assertRanks(settings);
    }

    @Test
    void everySettingThatMskServerlessForbidsIsNamedAndTheRecipeLeavesThemOut() throws IOException {
        Map<String, String> settings = installation("msk");
        assertRefused(settings, "msk.events", "HOTBOARD_KAFKA_TOPIC_SEGMENT_MS");
        settings.put("HOTBOARD_KAFKA_TOPIC_SEGMENT_MS", "default");
        assertHealthNames(
                settings,
                "HOTBOARD_KAFKA_TOPIC_SEGMENT_BYTES",
                "HOTBOARD_KAFKA_TOPIC_MAX_COMPACTION_LAG_MS",
                "HOTBOARD_KAFKA_TOPIC_DELETE_RETENTION_MS");

        settings.putAll(KafkaPage.exports("### MSK Serverless"));
        assertRanks(settings);
    }

    private static Map<String, String> installation(String service) {
        Map<String, String> settings = TestNode.installation(TestServers.shared());
        settings.putAll(Map.of("HOTBOARD_KAFKA_SERVERS", broker.servers(), "HOTBOARD_TOPIC_PREFIX", service));
        return settings;
    }

    private void assertRefused(Map<String, String> settings, String... named) {
        assertThatThrownBy(() -> TestNode.start(settings, dataDir, "ranker").close())
                .isInstanceOf(StartupException.class)
                .hasMessageContainingAll(named)
                .hasMessageNotContainingAny("\n", "cleanup.policy");
    }

    private void assertHealthNames(Map<String, String> settings, String... named) {
        try (Node ranker = Node.start(new Settings(settings), dataDir, Set.of(Role.RANKER), 0)) {
            await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
                JsonNode state = ApiClient.onPort(ranker.port())
                        .get("/health/ready")
                        .expect(503)
                        .at("/parts/ranker");
                assertThat(state.get("status").asText()).isEqualTo("DOWN");
                assertThat(state.get("detail").asText()).contains(named).doesNotContain("\n", "cleanup.policy");
            });
        }
    }

    private void assertRanks(Map<String, String> settings) {
        try (TestNode hotboard = TestNode.start(settings, dataDir, "ranker", "query")) {
            hotboard.ingest().post("/api/events", LikedArticle.events("a", "b")).expect(202);
            hotboard.awaitDaily("b", "a=3");
        }
    }
}

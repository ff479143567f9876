package dev.hotboard.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.events.Topics;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.Test;

class CompactedTopicIT {
    private static final byte[] VALUE = {1};

    private final KafkaCluster kafka = new KafkaCluster(
            Map.of("bootstrap.servers", TestServers.shared().kafkaServers()),
            new Topics("t" + UUID.randomUUID()),
            1,
            1);

    @Test
    void aRecordAtAnOffsetThatKafkaGivesOutAgainIsRead() throws Exception {
        List<String> keys = new ArrayList<>();
        try (CompactedTopic reading = new CompactedTopic(kafka, "any", (key, value) -> keys.add(key));
                CompactedTopic writing = new CompactedTopic(kafka, "any", (key, value) -> {});
                Admin admin = kafka.admin()) {
            reading.write(Map.of("lost", VALUE, "also lost", VALUE));
            String name = kafka.topics().named("any");
            admin.deleteTopics(List.of(name)).all().get();
            await().until(() -> !admin.listTopics().names().get().contains(name));
            keys.clear();

            writing.write(Map.of("new", VALUE));

            await().atMost(Duration.ofMinutes(1)).ignoreExceptions().untilAsserted(() -> {
                reading.read();
                assertThat(keys).containsExactly("new");
            });
        }
    }
}

package dev.hotboard.plumbing.kafka;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.events.Topics;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.StartupException;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopicCreationIT {
    private final Map<String, String> client =
            Map.of("bootstrap.servers", TestServers.shared().kafkaServers());
    private final KafkaCluster kafka = new KafkaCluster(client, new Topics("t" + UUID.randomUUID()), 1, 1);
    private final String name = kafka.topics().named("any");

    @ParameterizedTest
    @CsvSource({
        "cleanup.policy, delete, compact",
        "cleanup.policy, 'compact,delete', compact",
        "cleanup.policy, compact, delete",
        "retention.ms, 604800000, -1"
    })
    void aTopicMadeInAdvanceThatWouldLoseRecordsIsRefused(String setting, String actual, String needed) {
        kafka.ensure(kafka.topic(name, Map.of(setting, actual)));

        assertThatThrownBy(() -> kafka.ensure(kafka.topic(name, Map.of(setting, needed))))
                .isInstanceOf(StartupException.class)
                .hasMessageContainingAll(name, setting + "=" + needed);
    }

    @Test
    void moreCopiesThanBrokersAreNotBlamedOnATopicSetting() {
        KafkaCluster tooMany = new KafkaCluster(client, kafka.topics(), 1, 3);

        assertThatThrownBy(() -> tooMany.ensure(tooMany.topic(name, Map.of("segment.ms", "86400000"))))
                .hasMessageContaining("HOTBOARD_REPLICATION_FACTOR")
                .hasMessageNotContaining("segment.ms");
    }
}

package dev.hotboard.plumbing.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Topics;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KafkaClusterTest {
    @ParameterizedTest
    @CsvSource({
        "acks, 0, HOTBOARD_KAFKA_ACKS",
        "group.id, shared, HOTBOARD_KAFKA_GROUP_ID",
        "enable.auto.commit, true, HOTBOARD_KAFKA_ENABLE_AUTO_COMMIT",
        "restore.consumer.isolation.level, read_uncommitted, HOTBOARD_KAFKA_RESTORE_CONSUMER_ISOLATION_LEVEL",
        "default.production.exception.handler, Mine, HOTBOARD_KAFKA_DEFAULT_PRODUCTION_EXCEPTION_HANDLER",
        "topic.cleanup.policy, default, HOTBOARD_KAFKA_TOPIC_CLEANUP_POLICY",
        "topic.retention.ms, 1000, HOTBOARD_KAFKA_TOPIC_RETENTION_MS",
        "topic.retention.bytes, 1000, HOTBOARD_KAFKA_TOPIC_RETENTION_BYTES",
        "topic.delete.retention.ms, 0, HOTBOARD_KAFKA_TOPIC_DELETE_RETENTION_MS",
        "topic.max.message.bytes, 1000, HOTBOARD_KAFKA_TOPIC_MAX_MESSAGE_BYTES"
    })
    void aHarmfulSettingIsIgnoredWithOneLineThatNamesIt(String name, String value, String variable) {
        KafkaCluster cluster = cluster(Map.of(name, value));
        Map<String, String> own = Map.of("group.id", "own", "cleanup.policy", "compact", "max.message.bytes", "9");

        assertThat(cluster.clientConfig(own)).isEqualTo(own);
        assertThat(cluster.topicConfig(own)).isEqualTo(own);
        assertThat(cluster.warnings()).singleElement().asString().startsWith(variable + " is ignored: ");
    }

    @ParameterizedTest
    @CsvSource({"acks, -1", "enable.idempotence, TRUE", "producer.linger.ms, 5", "transaction.timeout.ms, 60000"})
    void aHarmlessSettingWinsOverTheClientsOwn(String name, String value) {
        KafkaCluster cluster = cluster(Map.of(name, value));

        assertThat(cluster.clientConfig(Map.of(name, "own"))).isEqualTo(Map.of(name, value));
        assertThat(cluster.warnings()).isEmpty();
    }

    @Test
    void topicSettingsAreAddedChangedOrLeftOutAndReachNoClient() {
        KafkaCluster cluster = cluster(
                Map.of("topic.min.insync.replicas", "2", "topic.segment.bytes", "99", "topic.segment.ms", "default"));

        assertThat(cluster.topicConfig(Map.of("segment.bytes", "1", "segment.ms", "1", "retention.ms", "1")))
                .isEqualTo(Map.of("min.insync.replicas", "2", "segment.bytes", "99", "retention.ms", "1"));
        assertThat(cluster.clientConfig(Map.of())).isEmpty();
    }

    @Test
    void theLimitOnARecordsSizeChangesOnlyWhereATopicSetsOne() {
        KafkaCluster cluster = cluster(Map.of("topic.max.message.bytes", "2097152"));

        assertThat(cluster.topicConfig(Map.of("max.message.bytes", "8388608"))).containsValue("2097152");
        assertThat(cluster.topicConfig(Map.of())).isEmpty();
    }

    private static KafkaCluster cluster(Map<String, String> settings) {
        return new KafkaCluster(settings, new Topics("t"), 1, 1);
    }
}

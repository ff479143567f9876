package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Topics;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.kafka.StateSlot;
import dev.hotboard.ranking.RankingRules;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.streams.StreamsConfig;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamsSettingsTest {
    private static final Map<String, String> HARMFUL = Map.ofEntries(
            Map.entry("acks", "1"),
            Map.entry("enable.idempotence", "false"),
            Map.entry("partitioner.class", "org.apache.kafka.clients.producer.RoundRobinPartitioner"),
            Map.entry("partitioner.ignore.keys", "true"),
            Map.entry("isolation.level", "read_uncommitted"),
            Map.entry("auto.offset.reset", "latest"),
            Map.entry("enable.auto.commit", "true"),
            Map.entry("group.id", "shared"),
            Map.entry("group.instance.id", "shared"),
            Map.entry("transactional.id", "shared"),
            Map.entry("processing.guarantee", "at_least_once"),
            Map.entry("enable.transactional.statestores", "true"),
            Map.entry("topic.cleanup.policy", "delete"),
            Map.entry(
                    "processing.exception.handler",
                    "org.apache.kafka.streams.errors.LogAndContinueProcessingExceptionHandler"));

    @ParameterizedTest
    @ValueSource(strings = {"", "consumer.", "main.consumer.", "restore.consumer.", "producer.", "admin."})
    void noPrefixCarriesAHarmfulSettingToAClientOfKafkaStreams(String prefix, @TempDir Path state) {
        Map<String, String> passed = new HashMap<>();
        HARMFUL.forEach((name, value) -> passed.put(prefix + name, value));

        assertThat(configurations(passed, state)).isEqualTo(configurations(new HashMap<>(), state));
    }

    private static List<Map<String, ?>> configurations(Map<String, String> passed, Path state) {
        passed.put("bootstrap.servers", "127.0.0.1:9092");
        KafkaCluster kafka = new KafkaCluster(passed, new Topics("t"), 1, 1);
        RankerTopology topology = new RankerTopology(
                kafka.topics(),
                () -> DrivenRanker.started(RankingRules.DEFAULT),
                Monitor.standalone(Clock.systemUTC()),
                new OwnedPartitions());
        try (StateSlot slot = StateSlot.claim(state)) {
            StreamsConfig config =
                    StreamsSettings.of(new RankerConfig(kafka, RankingRules.DEFAULT, state, 0), topology, slot, "id");
            return List.of(
                    config.values(),
                    config.getMainConsumerConfigs("group", "client", 1),
                    config.getRestoreConsumerConfigs("client"),
                    config.getProducerConfigs("client"),
                    config.getAdminConfigs("client"));
        }
    }
}

package dev.hotboard.ranker;

import static dev.hotboard.ranker.Site.START;
import static dev.hotboard.ranker.Site.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.PartState;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandbyIT {
    private static final String RESTORED = "hotboard.ranker.restored";
    private static final String COPIED = "hotboard.ranker.standby.copied";

    @Test
    void aStandbyTakesOverWithoutRestoringAndStillKnowsEveryEvent(@TempDir Path state) {
        TestServers servers = TestServers.shared();
        try (Site site = new Site(servers.kafkaServers(), servers.newRedis(), state)) {
            site.send(Histories.random(1, 100, START));
            Ranker first = site.start();
            site.awaitExact();
            site.start();
            long logged = changelogRecords(site);
            patiently().until(() -> site.counted(RESTORED) + site.counted(COPIED) >= logged);
            double restoredBefore = site.counted(RESTORED);

            site.stop(first);
            patiently().until(() -> site.health().equals(PartState.up("ranks " + Site.PARTITIONS + " partitions")));

            assertThat(site.counted(COPIED)).isPositive();
            assertThat(site.counted(RESTORED)).isEqualTo(restoredBefore);
            site.send(List.copyOf(site.history));
            site.send(Histories.random(2, 100, START));
            site.awaitExact();
        }
    }

    private static long changelogRecords(Site site) {
        List<TopicPartition> partitions = Stream.of(
                        ArticleStore.STORE, ListStore.STORE, PageStore.STORE, PartitionStores.SCHEDULE)
                .map(store -> site.kafka.topics().named("ranker-" + store + "-changelog"))
                .flatMap(topic -> IntStream.range(0, Site.PARTITIONS).mapToObj(n -> new TopicPartition(topic, n)))
                .toList();
        try (Consumer<byte[], byte[]> consumer = new KafkaConsumer<>(
                site.kafka.clientConfig(Map.of("isolation.level", "read_committed", "auto.offset.reset", "earliest")),
                new ByteArrayDeserializer(),
                new ByteArrayDeserializer())) {
            consumer.assign(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            long records = 0;
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                records += consumer.poll(Duration.ofMillis(100)).count();
            }
            return records;
        }
    }
}

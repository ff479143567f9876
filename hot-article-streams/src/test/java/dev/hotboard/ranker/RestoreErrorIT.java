package dev.hotboard.ranker;

import static dev.hotboard.ranker.Site.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Topics;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.Record;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestoreErrorIT {
    private final Topics topics = new Topics("t" + UUID.randomUUID());
    private final KafkaCluster kafka =
            new KafkaCluster(Map.of("bootstrap.servers", TestServers.shared().kafkaServers()), topics, 1, 1);

    @Test
    void anErrorWhileAStoreIsRestoredLeadsToAnotherTry(@TempDir Path state) throws Exception {
        String changelog = topics.named("app-store-changelog");
        kafka.ensure(kafka.topic(topics.events(), Map.of()), kafka.topic(changelog, RankerTopology.CHANGELOG));
        try (Producer<String, String> producer =
                new KafkaProducer<>(kafka.clientConfig(Map.of()), new StringSerializer(), new StringSerializer())) {
            producer.send(new ProducerRecord<>(changelog, "key", "value")).get();
        }
        AtomicInteger tries = new AtomicInteger();
        BiConsumer<Table, List<Row>> failingOnce = (table, rows) -> {
            if (tries.incrementAndGet() == 1) {
                throw new StackOverflowError("planted fault");
            }
        };
        StreamsConfig config = new StreamsConfig(kafka.clientConfig(Map.of(
                "application.id",
                topics.named("app"),
                "group.instance.id",
                "only",
                "processing.guarantee",
                StreamsConfig.EXACTLY_ONCE_V2,
                "default.key.serde",
                Serdes.ByteArraySerde.class,
                "default.value.serde",
                Serdes.ByteArraySerde.class,
                "state.dir",
                state.toString())));

        try (RocksMemory memory = new RocksMemory(1);
                StreamsRunner streams = new StreamsRunner(
                        () -> new KafkaStreams(topology(memory, failingOnce), config),
                        Monitor.standalone(Clock.systemUTC()))) {
            patiently().until(() -> streams.state() == KafkaStreams.State.RUNNING);

            assertThat(tries).hasValue(2);
        }
    }

    private Topology topology(RocksMemory memory, BiConsumer<Table, List<Row>> replay) {
        StoreRecipe store = new StoreRecipe(
                "store",
                RankerTopology.CHANGELOG,
                () -> new LoggedStore("store", () -> memory.options(RocksMemory.SMALL_BLOCKS), replay));
        return new Topology()
                .addSource("source", topics.events())
                .addProcessor("idle", Idle::new, "source")
                .addStateStore(store, "idle");
    }

    private static final class Idle implements Processor<byte[], byte[], Void, Void> {
        @Override
        public void process(Record<byte[], byte[]> record) {}
    }
}

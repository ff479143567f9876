package dev.hotboard.bench.flink;

import dev.hotboard.bench.worker.Orders;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The four built-in rankings as a DataStream job with its state on the heap, on a new mini-cluster for each order. */
public final class DataStreamJob {
    private DataStreamJob() {}

    public static void main(String[] arguments) {
        Orders.obey(DataStreamJob::start);
    }

    private static AutoCloseable start(Map<String, String> variables) throws Exception {
        Configuration settings = FlinkJob.configuration(variables);
        settings.setString("state.backend.type", "hashmap");
        settings.setString("pipeline.generic-types", "false");
        settings.setString("execution.buffer-timeout.interval", "20ms");
        StreamExecutionEnvironment cluster = StreamExecutionEnvironment.createLocalEnvironment(settings);
        KafkaSource<BoardEvent> events = KafkaSource.<BoardEvent>builder()
                .setBootstrapServers(variables.get("HOTBOARD_KAFKA_SERVERS"))
                .setTopics(variables.get("HOTBOARD_TOPIC_PREFIX") + ".events")
                .setProperty("isolation.level", "read_committed")
                .setProperty("max.poll.records", "5000")
                .setStartingOffsets(OffsetsInitializer.earliest())
                .setValueOnlyDeserializer(new BoardEvent.Reader())
                .build();
        cluster.fromSource(events, WatermarkStrategy.noWatermarks(), "events")
                .keyBy(event -> event.article, Types.STRING)
                .transform(
                        "rank",
                        Types.LONG,
                        new RankOperator(Objects.requireNonNull(variables.get("HOTBOARD_REDIS_URL"))));
        return FlinkJob.run(cluster);
    }
}

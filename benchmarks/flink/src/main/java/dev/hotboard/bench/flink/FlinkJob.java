package dev.hotboard.bench.flink;

import dev.hotboard.bench.worker.Orders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.Table;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.table.connector.ChangelogMode;

/** Runs {@code scores.sql} on a new mini-cluster for each order. */
public final class FlinkJob {
    /** The Kafka source takes its partitions a moment after the tasks run. */
    private static final long SOURCE_START_MS = 1_000;

    private FlinkJob() {}

    public static void main(String[] arguments) {
        Orders.obey(FlinkJob::start);
    }

    private static AutoCloseable start(Map<String, String> variables) throws Exception {
        StreamExecutionEnvironment cluster =
                StreamExecutionEnvironment.createLocalEnvironment(configuration(variables));
        StreamTableEnvironment tables = StreamTableEnvironment.create(cluster);
        tables.executeSql(sql("events.sql")
                .formatted(variables.get("HOTBOARD_TOPIC_PREFIX"), variables.get("HOTBOARD_KAFKA_SERVERS")));
        Table scores = tables.sqlQuery(sql("scores.sql"));
        Schema keyed = Schema.newBuilder().primaryKey("dt", "articleId").build();
        tables.toChangelogStream(scores, keyed, ChangelogMode.upsert())
                .sinkTo(new ScoreSink(Objects.requireNonNull(variables.get("HOTBOARD_REDIS_URL"))));
        return run(cluster);
    }

    /** Returns once the job is ready for events. */
    static AutoCloseable run(StreamExecutionEnvironment cluster) throws Exception {
        ScoreSink.WRITERS.set(0);
        JobClient job = cluster.executeAsync();
        while (job.getJobStatus().get() != JobStatus.RUNNING || ScoreSink.WRITERS.get() < cluster.getParallelism()) {
            Thread.sleep(20);
        }
        Thread.sleep(SOURCE_START_MS);
        return () -> {
            job.cancel().get();
            job.getJobExecutionResult().handle((result, cancelled) -> result).get();
        };
    }

    static Configuration configuration(Map<String, String> variables) throws IOException {
        Properties fixed = new Properties();
        try (InputStream resource = FlinkJob.class.getResourceAsStream("flink.properties")) {
            fixed.load(resource);
        }
        Map<String, String> all = new HashMap<>();
        fixed.stringPropertyNames().forEach(name -> all.put(name, fixed.getProperty(name)));
        all.put(
                "parallelism.default",
                Integer.toString(Math.min(4, Runtime.getRuntime().availableProcessors())));
        Path folder = Path.of(Objects.requireNonNull(variables.get(Orders.FOLDER)));
        all.put("execution.checkpointing.dir", folder.toUri().toString());
        return Configuration.fromMap(all);
    }

    private static String sql(String name) throws IOException {
        try (InputStream resource = Objects.requireNonNull(FlinkJob.class.getResourceAsStream(name))) {
            return new String(resource.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}

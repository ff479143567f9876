package dev.hotboard.ranker;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.health.StartupException;
import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.function.Supplier;
import org.apache.kafka.common.Metric;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps Kafka Streams running. When a thread dies, the whole client is replaced: its threads then have their old member
 * ids, which a single replacement thread would not, and so get their partitions back at once.
 */
final class StreamsRunner implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(StreamsRunner.class);
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(10);

    private final Runnable createTopics;
    private final Supplier<KafkaStreams> factory;
    private final Counter restarts;
    private final RestoreMeter restores;
    private final PeriodicJob watch;
    private volatile KafkaStreams streams;
    private volatile @Nullable String failure;
    private volatile @Nullable String refusal;
    private volatile boolean stopped;

    /** @param createTopics does what Kafka Streams would do too, but tells which setting a broker refuses */
    StreamsRunner(Runnable createTopics, Supplier<KafkaStreams> factory, Monitor monitor) {
        this.createTopics = createTopics;
        this.factory = factory;
        this.restarts = monitor.meters().counter("hotboard.ranker.restarts");
        this.restores = new RestoreMeter(monitor.meters());
        this.streams = factory.get();
        this.watch = PeriodicJob.start("ranker-watch", Duration.ofSeconds(1), monitor, this::keepRunning);
    }

    KafkaStreams.State state() {
        return streams.state();
    }

    /** What ended the last client, until another has come to run. */
    @Nullable
    String failure() {
        return failure;
    }

    /** Why the topics cannot be used, for as long as an operator has not mended that. */
    @Nullable
    String refusal() {
        return refusal;
    }

    /** Whether no thread uses the stores any more. */
    boolean hasStopped() {
        return stopped;
    }

    /** Records of the topic that this process's partitions have yet to read, as of the last fetch. */
    double lagOn(String topic) {
        double lag = 0;
        for (Metric metric : streams.metrics().values()) {
            String tag = metric.metricName().tags().getOrDefault("topic", "");
            if (metric.metricName().name().equals("records-lag")
                    && tag.equals(topic)
                    && metric.metricValue() instanceof Double records
                    && !records.isNaN()) {
                lag += records;
            }
        }
        return lag;
    }

    private void keepRunning() {
        if (streams.state().hasCompletedShutdown()) {
            restarts.increment();
            streams = factory.get();
        }
        if (streams.state() == KafkaStreams.State.CREATED) {
            requireTopics();
            start(streams);
        }
    }

    private void requireTopics() {
        try {
            createTopics.run();
            refusal = null;
        } catch (StartupException refused) {
            if (refusal == null) {
                LOG.error("The ranker cannot start, and keeps trying: {}", refused.getMessage());
            }
            refusal = refused.getMessage();
            throw refused;
        }
    }

    private void start(KafkaStreams client) {
        client.setStateListener((state, former) -> {
            if (state == KafkaStreams.State.RUNNING) {
                failure = null;
            }
        });
        client.setGlobalStateRestoreListener(restores);
        client.setStandbyUpdateListener(restores);
        client.setUncaughtExceptionHandler(thrown -> {
            failure = Causes.summary(thrown);
            LOG.warn("The ranker stopped; it starts again from its last commit: {}", failure);
            return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
        });
        try {
            client.start();
        } catch (RuntimeException thrown) {
            failure = Causes.summary(thrown);
            client.close(CLOSE_TIMEOUT);
            throw thrown;
        }
    }

    /** Commits, and leaves the group so that other rankers take over at once. */
    @Override
    public void close() {
        watch.close();
        stopped = streams.close(CloseOptions.timeout(CLOSE_TIMEOUT)
                .withGroupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
    }
}

package dev.hotboard.query.article;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the events topic in rounds, and after each reloads what changed. Query instances share the partitions. */
final class EventFollower implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EventFollower.class);
    private static final Duration ROUND = Duration.ofMillis(200);
    /** A few large fetches a round cost less than one for each event. */
    private static final Duration BETWEEN_FETCHES = ROUND.dividedBy(3);

    private static final Duration IDLE_WAIT = Duration.ofSeconds(1);
    private static final Duration PAUSE = Duration.ofMillis(20);
    private static final int POLL_RECORDS = 500;
    private static final int MAX_NOTED = 50_000;

    private final KafkaConsumer<String, byte[]> consumer;
    private final PendingRefreshes changes;
    private final Counter unreadable;
    private final Counter forgotten;
    private final PeriodicJob job;

    /** An event older than {@code copyLifetime} has no copy left to outdate. */
    EventFollower(KafkaCluster kafka, PendingRefreshes changes, Duration copyLifetime, Monitor monitor) {
        this.changes = changes;
        this.unreadable = monitor.meters().counter("hotboard.readmodel.skipped", "reason", "unreadable");
        this.forgotten = monitor.meters().counter("hotboard.readmodel.skipped", "reason", "overflow");
        Map<String, Object> settings = kafka.clientConfig(Map.of(
                ConsumerConfig.GROUP_ID_CONFIG,
                kafka.topics().named("read-model"),
                ConsumerConfig.ISOLATION_LEVEL_CONFIG,
                "read_committed",
                ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                false,
                ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,
                6_000,
                ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG,
                1_000,
                ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                (int) IDLE_WAIT.toMillis()));
        // No setting may change it, since a poll with fewer is taken for the last of its fetch.
        settings.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, POLL_RECORDS);
        this.consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new ByteArrayDeserializer());
        RecentStart start = new RecentStart(consumer, copyLifetime, monitor.clock());
        consumer.subscribe(List.of(kafka.topics().events()), start);
        monitor.health()
                .register(
                        "read-model",
                        () -> start.hasJoined()
                                ? PartState.up("follows the events")
                                : PartState.starting("joining its consumer group"));
        this.job = PeriodicJob.start("read-model", PAUSE, monitor, this::round);
    }

    private void round() throws InterruptedException {
        int read = read(changes.size() == 0 ? IDLE_WAIT : Duration.ZERO);
        if (read == 0 && changes.size() == 0) {
            return;
        }
        long end = System.nanoTime() + ROUND.toNanos();
        while (System.nanoTime() - end < 0 && changes.size() < MAX_NOTED) {
            Thread.sleep(read < POLL_RECORDS ? BETWEEN_FETCHES.toMillis() + 1 : 0);
            read = read(Duration.ofMillis(1));
        }
        try {
            changes.apply();
        } finally {
            if (changes.size() >= MAX_NOTED) {
                LOG.warn("{} changes could not be applied; their copies in Redis are left to expire", changes.size());
                forgotten.increment(changes.size());
                changes.forget();
            }
        }
    }

    private int read(Duration wait) {
        ConsumerRecords<String, byte[]> records = consumer.poll(wait);
        records.forEach(this::note);
        return records.count();
    }

    private void note(ConsumerRecord<String, byte[]> record) {
        // The board's own events are keyed by a row id, so most of other sites' need no parsing.
        if (record.key() == null
                || record.value() == null
                || Params.positiveLong(record.key()).isEmpty()) {
            return;
        }
        try {
            Event event = EventJson.read(record.value());
            if (event.articleId().equals(record.key())) {
                changes.note(event);
            }
        } catch (InvalidEventException deadLetteredByTheRanker) {
            unreadable.increment();
            LOG.debug("Skipped {}@{}: {}", record.partition(), record.offset(), deadLetteredByTheRanker.getMessage());
        }
    }

    @Override
    public void close() {
        job.close();
        consumer.close(CloseOptions.timeout(Duration.ofSeconds(2)));
    }
}

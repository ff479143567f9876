package dev.hotboard.projection;

import static java.util.Objects.requireNonNull;

import dev.hotboard.lists.InputPosition;
import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.ListRow;
import dev.hotboard.lists.StoredTop;
import dev.hotboard.plumbing.health.Monitor;
import io.micrometer.core.instrument.Timer;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/** What the ranker keeps in its store of lists: each partition's tops, the texts that they show, and the rules. */
final class ListProjection implements TopicProjection {
    private final SinkConfig config;
    private final Clock clock;
    private final Timer freshness;

    ListProjection(SinkConfig config, Monitor monitor) {
        this.config = config;
        this.clock = monitor.clock();
        this.freshness = Timer.builder("hotboard.freshness")
                .description("From an event's time to its list's change in Redis")
                .serviceLevelObjectives(
                        LongStream.of(25, 50, 100, 200, 500, 1_000, 2_000, 5_000, 15_000, 60_000, 600_000)
                                .mapToObj(Duration::ofMillis)
                                .toArray(Duration[]::new))
                .register(monitor.meters());
    }

    @Override
    public String name() {
        return RedisKeys.LISTS;
    }

    @Override
    public String topic() {
        return config.listsTopic();
    }

    @Override
    public Runnable translate(Map<ByteBuffer, byte[]> rows, RedisBatch batch) {
        long now = clock.millis();
        Set<Long> causes = new HashSet<>();
        for (Map.Entry<ByteBuffer, byte[]> row : rows.entrySet()) {
            byte[] key = row.getKey().array();
            byte[] value = row.getValue();
            ListRow kind = ListRow.of(key);
            if (kind == null) {
                ReleasedLists.copy(key, value, config.rules(), now, batch);
                continue;
            }
            String name = ListRow.nameIn(key);
            switch (kind) {
                case TOP, PUBLIC_ROWS -> causes.add(copyTop(kind, name, value, now, batch));
                case CARD -> batch.value(RedisKeys.card(name), value);
                case GENERATION -> batch.value(RedisKeys.generation(Long.parseLong(name)), value);
                case POSITION -> batch.reaches(InputPosition.read(value));
                case STATUS -> batch.status(value);
                case ENTRY, USER, ANSWER -> throw new IllegalStateException(kind + " is a row of the tallies");
            }
        }
        batch.today(RedisKeys.publicDaily(config.rules().dateOf(Instant.ofEpochMilli(now))), now);
        causes.remove(0L);
        return () -> {
            // What was published early has been timed then.
            if (batch.hasChangedLists()) {
                causes.forEach(cause -> freshness.record(Duration.ofMillis(Math.max(0, clock.millis() - cause))));
            }
        };
    }

    /** Returns the time of its cause. */
    private static long copyTop(ListRow kind, String name, byte[] value, long now, RedisBatch batch) {
        StoredTop stored = value.length == 0 ? null : new StoredTop(value);
        long millisToLive = stored == null ? 0 : RedisBatch.millisToLive(stored.expiresAt(), now);
        byte[] top = stored == null || millisToLive <= 0 ? RedisBatch.NONE : stored.top();
        ListKey list = ListKey.parse(name);
        if (kind == ListRow.TOP) {
            batch.part(RedisKeys.list(list), top, millisToLive);
        } else {
            batch.rows(list.generation(), RedisKeys.publicDaily(requireNonNull(list.period())), top, millisToLive);
        }
        return stored == null ? 0 : stored.causedAt();
    }
}

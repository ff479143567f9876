package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.ranking.Candidate;
import dev.hotboard.ranking.CandidateFormat;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.ListPart;
import dev.hotboard.ranking.Place;
import dev.hotboard.ranking.Ranking;
import io.micrometer.core.instrument.Timer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Each partition's top of each list, and for the site's daily list also the rows of its public sorted set. */
final class ListProjection implements TopicProjection {
    private static final byte[] NO_PART = {};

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
    public Runnable translate(Collection<ConsumerRecord<byte[], byte[]>> records, RedisBatch batch) {
        Instant now = clock.instant();
        Set<Long> causes = new HashSet<>();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            ListId list = ListPart.listOf(record.key());
            long millisToLive = config.rules()
                    .expiryOf(list)
                    .map(expiry -> expiry.toEpochMilli() - now.toEpochMilli())
                    .orElse(RedisBatch.FOR_EVER);
            byte[] top = NO_PART;
            if (record.value() != null && millisToLive > 0) {
                ListPart part = new ListPart(record.value());
                top = part.top();
                causes.add(part.causedAt());
            }
            batch.part(RedisKeys.list(list), top, millisToLive);
            LocalDate date = list.date();
            if (list.ranking() == Ranking.DAILY && list.boardId() == null && date != null) {
                batch.rows(RedisKeys.publicDaily(date), top.length == 0 ? NO_PART : rows(top), millisToLive);
            }
        }
        causes.remove(0L);
        return () -> causes.forEach(cause -> freshness.record(Duration.ofMillis(Math.max(0, clock.millis() - cause))));
    }

    /** Lines whose byte order is the list's order, so that Redis can merge partitions without Lua's doubles. */
    private static byte[] rows(byte[] top) {
        StringBuilder rows = new StringBuilder();
        for (Candidate candidate : CandidateFormat.read(top)) {
            Place place = candidate.place();
            long points = place.score().major();
            rows.append(descending(points)).append(descending(place.createdAt()));
            rows.append(place.articleId()).append('\t').append(points).append('\n');
        }
        return rows.toString().getBytes(UTF_8);
    }

    private static String descending(long value) {
        return HexFormat.of().toHexDigits(value ^ Long.MAX_VALUE);
    }
}

package dev.hotboard.query.list;

import static dev.hotboard.query.Fixtures.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.projection.ListReader;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.RedisClient;

class ListReadCacheIT {
    private static final ListId LIST = new ListId(Ranking.TRENDING, null, null);

    private final RedisClient redis = RedisPool.open(TestServers.shared().newRedis());
    private final ListReader reader = new ListReader(redis, RankingRules.DEFAULT);
    private final Counter roundTrips = new SimpleMeterRegistry().counter("trips");

    @AfterEach
    void close() {
        redis.close();
    }

    @Test
    void requestsShareAReadUntilTheirListIsAnnounced() {
        ListReadCache recent = new ListReadCache(reader, Duration.ofHours(1), roundTrips);
        VersionedList first = recent.read(LIST);
        recent.changed(LIST.on("another board"));
        assertThat(recent.read(LIST)).isSameAs(first);

        recent.changed(LIST);
        recent.read(LIST);
        recent.anyChanged();
        recent.read(LIST);

        assertThat(roundTrips.count()).isEqualTo(3);
    }

    @Test
    void aListIsReadAgainSoonWithoutAnyAnnouncement() {
        ListReadCache recent = new ListReadCache(reader, Duration.ofMillis(250), roundTrips);
        VersionedList first = recent.read(LIST);

        eventually().untilAsserted(() -> assertThat(recent.read(LIST)).isNotSameAs(first));
    }
}

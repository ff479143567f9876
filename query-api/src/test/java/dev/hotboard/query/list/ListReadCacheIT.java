package dev.hotboard.query.list;

import static dev.hotboard.query.Fixtures.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.Scope;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.query.SharedSite;
import dev.hotboard.query.TestSite;
import dev.hotboard.rules.Generation;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import redis.clients.jedis.RedisClient;

@ExtendWith(SharedSite.class)
class ListReadCacheIT {
    private static final Scope BOARD = Scope.ofBoard("cached");
    private static final ListRequest LIST = new ListRequest("trending", null, List.of(BOARD));

    @AutoClose
    private final RedisClient redis;

    private final ServedRankings rankings;
    private final Generation generation;
    private final Counter roundTrips = new SimpleMeterRegistry().counter("trips");

    ListReadCacheIT(TestSite site) {
        redis = RedisPool.open(site.redisUrl);
        rankings = new ServedRankings(redis, site.rules);
        generation = eventually()
                .until(
                        rankings::generation,
                        served -> served.isPresent() && served.get().version() > 0)
                .orElseThrow();
    }

    @Test
    void requestsShareAReadUntilTheirListIsAnnounced() {
        ListReadCache recent = new ListReadCache(rankings, Duration.ofHours(1), roundTrips);
        ListOrder first = recent.read(generation, LIST).orElseThrow();

        recent.changed(keyOf(Scope.ofBoard("another board")));
        recent.read(generation, LIST);
        assertThat(roundTrips.count()).isOne();

        recent.changed(keyOf(BOARD));
        recent.read(generation, LIST);
        recent.anyChanged();
        assertThat(recent.read(generation, LIST)).as("decoded once").containsSame(first);
        assertThat(roundTrips.count()).isEqualTo(3);
    }

    @Test
    void boardsTogetherAreReadAgainWhenOneIsAnnounced() {
        ListReadCache recent = new ListReadCache(rankings, Duration.ofHours(1), roundTrips);
        ListRequest both = new ListRequest("trending", null, List.of(BOARD, Scope.ofBoard("second")));

        recent.read(generation, both);
        recent.read(generation, both);
        recent.changed(keyOf(BOARD));
        recent.read(generation, both);

        assertThat(roundTrips.count()).isEqualTo(2);
    }

    @Test
    void aListIsReadAgainSoonWithoutAnyAnnouncement() {
        ListReadCache recent = new ListReadCache(rankings, Duration.ofMillis(250), roundTrips);

        eventually().until(() -> recent.read(generation, LIST).isPresent() && roundTrips.count() > 1);
    }

    private ListKey keyOf(Scope scope) {
        return new ListKey(generation.version(), "trending", null, scope);
    }
}

package dev.hotboard.query.list;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.lists.Scope;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.ranking.Place;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Score;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.RedisClient;

class SnapshotsIT {
    private static final Generation GENERATION =
            new Generation(1, "rankings: {top: {score: views, size: 1000}}".getBytes(UTF_8), RankingRules.DEFAULT);
    private static final ListRequest LIST = new ListRequest("top", null, List.of(Scope.SITE));
    private static final int BUDGET = 1 << 20;

    @AutoClose
    private final RedisClient redis = RedisPool.open(TestServers.shared().newRedis());

    private final SnapshotStore store = new SnapshotStore(redis, BUDGET);
    private final AtomicLong nanos = new AtomicLong();
    private final SnapshotLeases leases =
            new SnapshotLeases(store, new SimpleMeterRegistry().counter("refusals"), nanos::get);

    @Test
    void equalOrdersShareASnapshotThatOutlastsItsLeaseByTenMinutes() {
        String id = store.keep(order(1), "one", "list").orElseThrow().id();
        String used = usedBytes();

        assertThat(store.keep(order(1), "another", "list").orElseThrow().id()).isEqualTo(id);
        assertThat(usedBytes()).isEqualTo(used);
        assertThat(new SnapshotStore(redis, BUDGET).read(id).orElseThrow().entries())
                .isEqualTo(order(1).entries());
        assertThat(redis.keys("hotboard:cursor:v1:[or]*"))
                .hasSize(2)
                .allSatisfy(key -> assertThat(Duration.ofMillis(redis.pttl(key)))
                        .isBetween(Duration.ofMinutes(11), Duration.ofMinutes(12)));
    }

    @Test
    void aSnapshotIsWrittenAgainOnlyWhenItsLeaseEnds() {
        String id = leases.save(LIST, order(1), "client").snapshot();
        redis.flushDB();

        assertThat(leases.save(LIST, order(1), "client").snapshot()).isEqualTo(id);
        assertThat(store.read(id)).isEmpty();
        nanos.addAndGet(SnapshotStore.LEASE.toNanos());
        leases.save(LIST, order(1), "client");
        assertThat(store.read(id)).isPresent();
    }

    @Test
    void aGreedyClientLosesItsOwnRoomAndNobodysCursor() {
        String earlier = store.keep(order(0), "reader", "list").orElseThrow().id();

        long kept = IntStream.range(1, 100)
                .filter(version ->
                        store.keep(order(version), "greedy", "boards").isPresent())
                .count();

        assertThat(kept).isBetween(1L, 98L);
        assertThat(Long.parseLong(usedBytes())).isLessThanOrEqualTo(BUDGET / 2);
        assertThat(store.read(earlier)).isPresent();
        assertThat(store.keep(order(100), "newcomer", "list")).isPresent();
    }

    @Test
    void manyClientsTogetherStayWithinTheBudget() {
        long kept = IntStream.range(0, 100)
                .filter(n -> store.keep(order(n), "client" + n, "list" + n).isPresent())
                .count();

        assertThat(kept).isLessThan(100);
        assertThat(redis.keys("hotboard:cursor:v1:order:*").stream()
                        .mapToLong(redis::strlen)
                        .sum())
                .isBetween(BUDGET * 3L / 4, (long) BUDGET);
    }

    @Test
    void aListThatKeepsChangingIsShownFromItsLastSnapshotForASecondAtMost() {
        List<Long> shown = IntStream.range(0, 100)
                .mapToObj(version ->
                        leases.save(LIST, order(version), "client").order().version())
                .toList();

        assertThat(shown).startsWith(0L, 1L, 2L, 3L).isSorted().allMatch(version -> version < 50);
        nanos.addAndGet(Duration.ofSeconds(1).toNanos());
        assertThat(leases.save(LIST, order(100), "client").order().version()).isEqualTo(100);
    }

    private String usedBytes() {
        return redis.hget("hotboard:cursor:v1:usage", "total");
    }

    private static ListOrder order(int version) {
        Random random = new Random(version);
        List<ListEntry> entries = IntStream.range(0, 1_000)
                .mapToObj(n -> new ListEntry(
                        new Place(new Score(0, 1_000 - n), random.nextInt(), Long.toString(random.nextLong())),
                        "b",
                        null,
                        0,
                        new long[] {0, 0, 1_000 - n}))
                .toList();
        return new ListOrder(GENERATION, GENERATION.rules().scorer("top").orElseThrow(), null, version, entries, null);
    }
}

package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Topics;
import dev.hotboard.lists.InputPosition;
import dev.hotboard.lists.PartitionStatus;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.ranking.RankingRules;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.RedisClient;

class RedisBatchIT {
    private static final SinkConfig TWO_PARTITIONS = new SinkConfig(
            new KafkaCluster(Map.of(), new Topics("t"), 2, 1), "id", 2, "lists", "tallies", RankingRules.DEFAULT);

    private final RedisClient redis = RedisPool.open(TestServers.shared().newRedis());

    @AfterEach
    void close() {
        redis.close();
    }

    @Test
    void aWriterThatWakesUpLateCannotTakeAListBack() {
        RedisBatch late = part(0, 5, "older");
        assertThat(part(0, 5, "older").applyTo(redis, RedisKeys.LISTS)).isTrue();
        assertThat(part(5, 9, "newer").applyTo(redis, RedisKeys.LISTS)).isTrue();

        assertThat(late.applyTo(redis, RedisKeys.LISTS)).isFalse();

        assertThat(redis.hvals("list")).containsExactly("newer");
    }

    @Test
    void aStretchThatWouldLeaveAGapIsRefused() {
        assertThat(part(5, 9, "newer").applyTo(redis, RedisKeys.LISTS)).isFalse();

        assertThat(redis.dbSize()).isZero();
    }

    @Test
    void thePublicSortedSetAppearsOnlyOnceEveryPartitionIsFilled() {
        RedisBatch first = new RedisBatch(TWO_PARTITIONS, 0, 0, 1, true);
        first.rows(1, "set", ("10 10\n" + "0".repeat(48) + "9007199254740993\t7\t\n").getBytes(UTF_8), 600_000);
        first.status(new PartitionStatus(1, Map.of()).toBytes());
        first.applyTo(redis, RedisKeys.LISTS);
        assertThat(redis.exists("set")).isFalse();

        new RedisBatch(TWO_PARTITIONS, 1, 0, 0, true).applyTo(redis, RedisKeys.LISTS);

        assertThat(redis.zscore("set", "9007199254740993")).isEqualTo(7);
        assertThat(redis.pttl("set")).isBetween(1L, 600_000L);
    }

    @Test
    void aBatchMayHoldMoreValuesThanLuaCanPassAtOnce() {
        redis.set("gone", "old");
        RedisBatch batch = new RedisBatch(TWO_PARTITIONS, 0, 0, 1, false);
        List<String> keys = IntStream.range(0, 9_001).mapToObj(i -> "key" + i).toList();
        keys.forEach(key -> batch.value(key.getBytes(UTF_8), key.getBytes(UTF_8)));
        batch.value("gone".getBytes(UTF_8), RedisBatch.NONE);

        assertThat(batch.applyTo(redis, RedisKeys.TALLIES)).isTrue();

        assertThat(redis.mget(keys.toArray(String[]::new))).isEqualTo(keys);
        assertThat(redis.exists("gone")).isFalse();
    }

    @Test
    void anEarlyListNeedsItsBaseAndAFilledRedis() {
        assertThat(early(1, 5, "early")).isFalse();
        committed(0, 1, 0, "committed");
        assertThat(early(2, 5, "early")).isFalse();
        RedisBatch half = part(1, 2, "further");
        half.endsWithinTransaction();
        half.applyTo(redis, RedisKeys.LISTS);
        assertThat(early(1, 5, "early")).isFalse();
        committed(2, 1, 4, null);

        assertThat(early(1, 5, "early")).isTrue();
        assertThat(redis.hvals("list")).containsExactly("early");
    }

    @Test
    void neitherAReplayNorACommitThatIsBehindTakesAnEarlyListBack() {
        committed(0, 1, 0, "at 0");
        early(1, 9, "at 9");

        committed(1, 1, 4, "at 4");
        early(1, 6, "at 6");
        assertThat(redis.hvals("list")).containsExactly("at 9");

        committed(2, 1, 12, "at 12");
        early(1, 11, "at 11");
        assertThat(redis.hvals("list")).containsExactly("at 12");
        assertThat(redis.keys("*:a*")).isEmpty();
    }

    /** A like was shown early. Its replay comes in one batch with the unlike, and so logs no list. */
    @ParameterizedTest
    @NullSource
    @ValueSource(strings = "before \0 the like")
    void anEarlyListThatIsNeverCommittedGivesWayToTheCommittedOne(String before) {
        committed(0, 1, 0, before);
        early(1, 1, "liked");

        committed(1, 2, 2, null);

        assertThat(redis.hvals("list")).isEqualTo(Stream.ofNullable(before).toList());
    }

    @Test
    void aRedisThatHasLostAnEarlyBatchTakesNoLaterOneBeforeTheCommit() {
        committed(0, 1, 50, "at 50");
        RedisBatch later = RedisBatch.early(TWO_PARTITIONS, 0, 60, new InputPosition(1, 61));
        assertThat(later.applyTo(redis, RedisKeys.LISTS)).isFalse();

        committed(1, 1, 60, "at 60");
        assertThat(later.applyTo(redis, RedisKeys.LISTS)).isTrue();
    }

    @Test
    void aDeadRankersCardStaysAsLongAsItsList() {
        committed(0, 1, 50, null);
        RedisBatch card = RedisBatch.early(TWO_PARTITIONS, 0, 0, new InputPosition(1, 60));
        card.value("card".getBytes(UTF_8), "title".getBytes(UTF_8));
        card.applyTo(redis, RedisKeys.LISTS);
        early(1, 90, "names the card");

        committed(1, 2, 70, null);
        assertThat(redis.get("card")).isEqualTo("title");
        committed(2, 2, 90, null);
        assertThat(redis.exists("card", "list")).isZero();
    }

    /** Its successor counts new rules before it has replayed the like that the dead ranker showed under the old ones. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void newRulesCountAsReadyOnlyWhenTheyHaveCaughtUpWithADeadRankersEarlyLists(boolean statusComesAlone) {
        committed(0, 1, 50, "at 50");
        early(1, 60, "at 60");

        RedisBatch counted = new RedisBatch(TWO_PARTITIONS, 0, 1, 2, true);
        counted.status(hasCounted(2));
        if (statusComesAlone) {
            counted.endsWithinTransaction();
        } else {
            counted.reaches(new InputPosition(2, 50));
        }
        counted.applyTo(redis, RedisKeys.LISTS);
        committed(2, 2, 59, null);
        assertThat(listsProgress().hasCounted(0, 2)).isFalse();

        committed(3, 2, 60, "at 60");
        assertThat(listsProgress().hasCounted(0, 2)).isTrue();
        assertThat(redis.keys("*:a*")).isEmpty();
    }

    @Test
    void aStatusThatIsCommittedWithTheEarlyListsDoesNotWait() {
        committed(0, 1, 50, "at 50");
        early(1, 60, "at 60");

        RedisBatch counted = part(1, 2, "at 60");
        counted.status(hasCounted(2));
        counted.reaches(new InputPosition(2, 60));
        counted.applyTo(redis, RedisKeys.LISTS);

        assertThat(listsProgress().hasCounted(0, 2)).isTrue();
    }

    @Test
    void ofTwoStatusesThatWaitTheLaterOneCounts() {
        committed(0, 1, 50, "at 50");
        early(1, 60, "at 60");
        for (int version = 2; version <= 3; version++) {
            RedisBatch counted = new RedisBatch(TWO_PARTITIONS, 0, version - 1, version, true);
            counted.status(hasCounted(version));
            counted.reaches(new InputPosition(version, 50));
            counted.applyTo(redis, RedisKeys.LISTS);
        }
        assertThat(listsProgress().hasCounted(0, 3)).isFalse();

        committed(3, 3, 60, "at 60");

        assertThat(listsProgress().hasCounted(0, 3)).isTrue();
    }

    /** The former generation's lists are deleted next, so readers must leave them. */
    @Test
    void theServedVersionMovesOnWhileAStatusWaits() {
        committed(0, 1, 50, "at 50");
        early(1, 60, "at 60");

        RedisBatch served = new RedisBatch(TWO_PARTITIONS, 0, 1, 2, true);
        served.status(new PartitionStatus(2, Map.of()).toBytes());
        served.reaches(new InputPosition(2, 50));
        served.applyTo(redis, RedisKeys.LISTS);

        assertThat(listsProgress().served()).isEqualTo(2);
    }

    private CopyProgress listsProgress() {
        return CopyProgress.readBoth(redis).get(0);
    }

    private static byte[] hasCounted(long version) {
        return new PartitionStatus(1, Map.of(version, new PartitionStatus.Standing(PartitionStatus.COUNTED, 0)))
                .toBytes();
    }

    private boolean early(long base, long offset, String value) {
        RedisBatch batch = RedisBatch.early(TWO_PARTITIONS, 0, 0, new InputPosition(base, offset));
        batch.part("list", value.getBytes(UTF_8), 600_000);
        return batch.applyTo(redis, RedisKeys.LISTS);
    }

    private void committed(long from, long base, long offset, String value) {
        new RedisBatch(TWO_PARTITIONS, 1, 0, 0, true).applyTo(redis, RedisKeys.LISTS);
        RedisBatch batch = new RedisBatch(TWO_PARTITIONS, 0, from, from + 1, true);
        batch.reaches(new InputPosition(base, offset));
        if (value != null) {
            batch.part("list", value.getBytes(UTF_8), 600_000);
        }
        assertThat(batch.applyTo(redis, RedisKeys.LISTS)).isTrue();
    }

    private static RedisBatch part(long from, long to, String value) {
        RedisBatch batch = new RedisBatch(TWO_PARTITIONS, 0, from, to, false);
        batch.part("list", value.getBytes(UTF_8), RedisBatch.FOR_EVER);
        return batch;
    }
}

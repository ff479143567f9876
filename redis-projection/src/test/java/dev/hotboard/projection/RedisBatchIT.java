package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Topics;
import dev.hotboard.lists.PartitionStatus;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.ranking.RankingRules;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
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

    private static RedisBatch part(long from, long to, String value) {
        RedisBatch batch = new RedisBatch(TWO_PARTITIONS, 0, from, to, false);
        batch.part("list", value.getBytes(UTF_8), RedisBatch.FOR_EVER);
        return batch;
    }
}

package dev.hotboard.query;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.ranker.Ranker;
import dev.hotboard.ranker.RankerConfig;
import dev.hotboard.ranking.RankingRules;
import java.io.File;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.assertj.core.util.Files;
import redis.clients.jedis.RedisClient;

/** A running ranker with lists of three, in a zone where it is about noon. */
public final class TestSite implements AutoCloseable {
    public static final String UNRANKED = "unranked";

    public final Instant noon = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    public final RankingRules rules = RankingRules.DEFAULT
            .withZone(ZoneOffset.ofHours(12 - noon.atOffset(ZoneOffset.UTC).getHour()))
            .withTopSize(3)
            .withUnrankedBoards(Set.of(UNRANKED));
    public final KafkaCluster kafka = Fixtures.newTopics(TestServers.shared());
    public final URI redisUrl;
    public final EventPublisher publisher = new EventPublisher(kafka);
    private final File state = Files.newTemporaryFolder();
    private final RedisClient redis;
    private final Ranker ranker;

    public TestSite(URI redisUrl) {
        this.redisUrl = redisUrl;
        this.redis = RedisPool.open(redisUrl);
        this.ranker = Ranker.start(
                new RankerConfig(kafka, rules, state.toPath(), 0), redis, Monitor.standalone(Clock.systemUTC()));
    }

    public void create(String id, String board, int views) {
        send(EventType.ARTICLE_CREATED, id, noon, new Payload.Description("A title", board));
        view(id, views);
    }

    public void view(String id, int count) {
        send(EventType.ARTICLE_VIEWED, id, noon, new Payload.Engagement(null, count));
    }

    public void send(EventType type, String id, Instant at, Payload payload) {
        publisher.sendAll(
                List.of(new Event(UUID.randomUUID().toString(), type, id, at, payload)), Duration.ofSeconds(30));
    }

    @Override
    public void close() {
        ranker.close();
        publisher.close();
        redis.close();
        Files.delete(state);
    }
}

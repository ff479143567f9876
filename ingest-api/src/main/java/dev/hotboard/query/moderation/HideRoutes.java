package dev.hotboard.query.moderation;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.redis.RedisScript;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.ranking.RankingRules;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import redis.clients.jedis.UnifiedJedis;

/** Hides and unhides any article, known yet or not, by an event that goes straight to Kafka. */
public final class HideRoutes implements Routes {
    private static final String PATH = "/api/admin/articles/{id}/hidden";
    private static final RedisScript NEXT_TIME = RedisScript.load(HideRoutes.class, "next-time.lua");
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(3);

    /** Far longer than any two clocks may differ. */
    private static final Duration REMEMBERED = Duration.ofHours(1);

    private final EventPublisher publisher;
    private final UnifiedJedis redis;
    private final ArticleReader articles;
    private final Clock clock;

    public HideRoutes(EventPublisher publisher, UnifiedJedis redis, RankingRules rules, Clock clock) {
        this.publisher = publisher;
        this.redis = redis;
        this.articles = new ArticleReader(redis, rules);
        this.clock = clock;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.put(PATH, request -> publish(request, EventType.ARTICLE_HIDDEN), Access.ADMIN);
        router.delete(PATH, request -> publish(request, EventType.ARTICLE_UNHIDDEN), Access.ADMIN);
    }

    private void publish(Context request, EventType type) {
        String id = Params.checkedId("id", request.pathParam("id"));
        Event event = new Event(UUID.randomUUID().toString(), type, id, nextTime(id), Payload.NONE);
        publisher.sendAll(List.of(event), KAFKA_PATIENCE);
        request.status(HttpStatus.NO_CONTENT);
    }

    /** The latest event holds, so this one must follow those of every instance and those that a site sent itself. */
    private Instant nextTime(String id) {
        long lastRanked = articles.read(List.of(id)).lastSwitch(id).toEpochMilli();
        long earliest = Math.max(clock.millis(), lastRanked + 1);
        return Instant.ofEpochMilli((Long) NEXT_TIME.run(
                redis,
                List.of("hotboard:hidden-at:v1:" + id),
                List.of(Long.toString(earliest), Long.toString(REMEMBERED.toSeconds()))));
    }
}

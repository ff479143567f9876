package dev.hotboard.query.moderation;

import dev.hotboard.events.EventType;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.ranking.RankingRules;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Clock;
import java.util.List;
import redis.clients.jedis.UnifiedJedis;

/** Hides and unhides any article, known yet or not, by an event that goes straight to Kafka. */
public final class HideRoutes implements Routes {
    private static final String PATH = "/api/admin/articles/{id}/hidden";

    private final AdminEvents events;
    private final SwitchClock switches;
    private final ArticleReader articles;
    private final Clock clock;

    public HideRoutes(EventPublisher publisher, UnifiedJedis redis, RankingRules rules, Clock clock) {
        this.events = new AdminEvents(publisher);
        this.switches = new SwitchClock(redis);
        this.articles = new ArticleReader(redis, rules);
        this.clock = clock;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.put(PATH, request -> publish(request, EventType.ARTICLE_HIDDEN, "hide"), Access.ADMIN);
        router.delete(PATH, request -> publish(request, EventType.ARTICLE_UNHIDDEN, "unhide"), Access.ADMIN);
    }

    private void publish(Context request, EventType type, String action) {
        String id = Params.checkedId("id", request.pathParam("id"));
        // It must also follow those that a site sent itself.
        long lastRanked = articles.read(List.of(id)).lastSwitch(id).toEpochMilli();
        events.send(type, action, List.of(id), switches.forArticle(id, Math.max(clock.millis(), lastRanked + 1)));
        request.status(HttpStatus.NO_CONTENT);
    }
}

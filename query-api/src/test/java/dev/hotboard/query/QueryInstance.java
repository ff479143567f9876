package dev.hotboard.query;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.MovableClock;
import dev.hotboard.plumbing.testing.TestApi;
import dev.hotboard.query.feed.FeedRoutes;
import dev.hotboard.query.list.ListRoutes;
import dev.hotboard.query.list.Lists;
import dev.hotboard.query.moderation.HideRoutes;
import dev.hotboard.query.rules.RulesRoutes;
import dev.hotboard.query.score.ScoreRoutes;
import dev.hotboard.query.stream.StreamLimits;
import dev.hotboard.query.stream.StreamRoutes;
import java.net.URI;
import java.util.List;
import java.util.stream.StreamSupport;
import redis.clients.jedis.RedisClient;

/** The ranking routes of one instance, whose clock stands at the site's noon until a test moves it. */
public final class QueryInstance implements AutoCloseable {
    /** Starts the ids of the articles that the board would show to anybody. */
    public static final String ON_OWN_BOARD = "own-";

    public final MovableClock clock;
    public final Monitor monitor;
    public final ApiClient api;
    private final RedisClient redis;
    private final Lists lists;
    private final StreamRoutes streams;
    private final RulesRoutes rules;
    private final TestApi server;

    public QueryInstance(TestSite site) {
        this(site, site.redisUrl, StreamLimits.upTo(10_000));
    }

    public QueryInstance(TestSite site, URI redisUrl, StreamLimits limits) {
        clock = new MovableClock(site.noon);
        monitor = Monitor.standalone(clock);
        redis = RedisPool.open(redisUrl);
        lists = new Lists(redis, site.rules, monitor);
        streams = new StreamRoutes(lists, limits, monitor);
        rules = new RulesRoutes(site.kafka, redis, site.rules, lists::servedVersion, site.publisher);
        server = new TestApi(
                new ListRoutes(lists),
                streams,
                rules,
                new FeedRoutes(lists),
                new ScoreRoutes(redis, site.rules, clock, id -> id.startsWith(ON_OWN_BOARD)),
                new HideRoutes(site.publisher, redis, site.rules, clock));
        api = server.anonymous();
    }

    /** A list's entries as {@code id=score}, with whole scores. */
    public static List<String> scores(JsonNode list) {
        return StreamSupport.stream(list.path("articles").spliterator(), false)
                .map(entry -> entry.get("id").textValue() + "="
                        + Math.round(entry.get("score").asDouble()))
                .toList();
    }

    /** Waits until {@code /api/rankings/} and this path answers with exactly these scores. */
    public JsonNode await(String path, String... scores) {
        return Fixtures.eventually()
                .until(
                        () -> api.get("/api/rankings/" + path).json(),
                        list -> list.has("articles") && scores(list).equals(List.of(scores)));
    }

    /** Sets the site's rules, and waits until this instance serves them. */
    public void apply(String text) {
        JsonNode version = api.put("/api/admin/rules", text).expect(202).get("version");
        Fixtures.eventually()
                .until(
                        () -> api.get("/api/admin/rules").json(),
                        status -> status.path("version").asLong() >= version.asLong()
                                && status.path("servedVersion").equals(status.path("version")));
    }

    public double openStreams() {
        return monitor.meters().get("hotboard.streams.open").gauge().value();
    }

    /** In the order of a real process. */
    @Override
    public void close() {
        server.close();
        rules.close();
        streams.close();
        lists.close();
        redis.close();
    }
}

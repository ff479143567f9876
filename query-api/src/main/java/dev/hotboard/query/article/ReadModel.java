package dev.hotboard.query.article;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.query.cache.CopyStore;
import dev.hotboard.query.cache.Lifetimes;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.util.List;
import redis.clients.jedis.UnifiedJedis;

/** Serves the board's articles from copies in Redis, which events keep current. It never writes to MySQL. */
public final class ReadModel implements Routes, AutoCloseable {
    private final CopyStore store;
    private final Articles articles;
    private final EventFollower follower;
    private final ArticleRoutes routes;

    public ReadModel(Database mysql, UnifiedJedis redis, KafkaCluster kafka, Monitor monitor) {
        this(mysql, redis, kafka, monitor, Lifetimes.STANDARD);
    }

    ReadModel(Database mysql, UnifiedJedis redis, KafkaCluster kafka, Monitor monitor, Lifetimes lifetimes) {
        BoardDatabase database = new BoardDatabase(mysql);
        ArticleQueries queries = new ArticleQueries(database);
        this.store = new CopyStore(redis, lifetimes, monitor);
        this.articles = new Articles(queries, store);
        Listings listings = new Listings(new ListingQueries(database), articles, store);
        this.follower =
                new EventFollower(kafka, new PendingRefreshes(queries, articles, listings), lifetimes.copy(), monitor);
        this.routes = new ArticleRoutes(() -> articles, () -> listings);
    }

    /** The same routes for an instance without MySQL, where each is a 404 that says why. */
    public static Routes absent() {
        return new ArticleRoutes(
                () -> {
                    throw noMySql();
                },
                () -> {
                    throw noMySql();
                });
    }

    private static Problem noMySql() {
        return Problem.notFound("This installation has no board: HOTBOARD_MYSQL_URL is not set for the query role.");
    }

    /** Whether anybody can read the article of this id, which may be any text. */
    public boolean shows(String articleId) {
        try {
            return Params.positiveLong(articleId).isPresent()
                    && !articles.opened(List.of(articleId)).isEmpty();
        } catch (RuntimeException noBoardOrNoAnswer) {
            // Any other refusal than that for an unknown id would tell the public that the article exists.
            return false;
        }
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        routes.register(router);
    }

    @Override
    public void close() {
        follower.close();
        store.close();
    }
}

package dev.hotboard.webhooks;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.http.KafkaCalls;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.ranking.RankingRules;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.RedisClient;

/** The webhooks' routes and their delivery. Any number of instances may run, of which one at a time calls the receivers. */
public final class Webhooks implements Routes, AutoCloseable {
    /**
     * What the settings say of the site.
     *
     * @param boardUrl where Hotboard's own board is read; null if there is none, or its address is not known
     * @param hasSource whether the site's own tables are read
     */
    public record Site(@Nullable String boardUrl, boolean hasSource) {}

    private final WebhookStore store;
    private final KafkaCalls calls = new KafkaCalls("webhooks");
    private final WebhookWorker worker;
    private final WebhookRoutes routes;

    public Webhooks(KafkaCluster kafka, RedisClient redis, RankingRules settings, Site site, Monitor monitor) {
        ServedRankings rankings = new ServedRankings(redis, settings);
        store = new WebhookStore(kafka);
        Supplier<TopWatcher> watchers =
                () -> new TopWatcher(store, redis, rankings, new RecentEvents(kafka), site, monitor.clock());
        worker = new WebhookWorker(store, redis, rankings, watchers, monitor);
        routes = new WebhookRoutes(store, calls, redis, rankings, monitor.clock(), worker::webhookAdded);
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        routes.register(router);
    }

    @Override
    public void close() {
        try (store) {
            calls.close();
            worker.close();
        }
    }
}

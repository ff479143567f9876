package dev.hotboard.webhooks;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.http.KafkaCalls;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.ranking.RankingRules;
import io.javalin.router.JavalinDefaultRoutingApi;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.RedisClient;

/** The webhooks' routes and their delivery. Any number of instances may run, of which one at a time calls the receivers. */
public final class Webhooks implements Routes, AutoCloseable {
    private final WebhookStore store;
    private final KafkaCalls calls = new KafkaCalls("webhooks");
    private final WebhookWorker worker;
    private final WebhookRoutes routes;

    /** @param boardUrl where Hotboard's own board is read; null if there is none, or its address is not known */
    public Webhooks(
            KafkaCluster kafka, RedisClient redis, RankingRules settings, @Nullable String boardUrl, Monitor monitor) {
        ServedRankings rankings = new ServedRankings(redis, settings);
        ArticleReader articles = new ArticleReader(redis, settings);
        store = new WebhookStore(kafka);
        worker = new WebhookWorker(
                store,
                redis,
                rankings,
                () -> new TopWatcher(store, rankings, articles, boardUrl, monitor.clock()),
                monitor);
        routes = new WebhookRoutes(store, calls, rankings, monitor.clock(), worker::webhookAdded);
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

package dev.hotboard.query.rules;

import dev.hotboard.events.Event;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.projection.CopyProgress;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.InvalidRulesException;
import dev.hotboard.rules.SiteRules;
import dev.hotboard.ruleslog.RulesLog;
import dev.hotboard.ruleslog.RulesState;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import redis.clients.jedis.UnifiedJedis;

/** {@code PUT} and {@code GET /api/admin/rules}. One thread talks to Kafka, and requests wait for it without their own. */
public final class RulesRoutes implements Routes, AutoCloseable {
    private static final String PATH = "/api/admin/rules";
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(3);
    private static final Duration REQUEST_PATIENCE = Duration.ofSeconds(4);
    private static final int MAX_WAITING = 64;

    /** Progress is 1 only once the lists are served, which is a moment after they are counted. */
    private static final double NEARLY_DONE = 0.99;

    private record Served(long version, List<CopyProgress> copies) {
        double progressOf(long latest) {
            double counted = copies.stream()
                    .mapToDouble(copy -> copy.shareCounted(latest))
                    .min()
                    .orElse(0);
            return latest > 0 && version >= latest ? 1 : Math.min(counted, NEARLY_DONE);
        }
    }

    private record Status(long version, long servedVersion, double progress, Object rules) {}

    private final RulesLog log;
    private final EventPublisher publisher;
    private final UnifiedJedis redis;
    private final RankingRules settings;
    private final LongSupplier listsVersion;
    private final ExecutorService kafkaThread = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(MAX_WAITING), work -> new Thread(work, "rules-routes"));

    /** @param listsVersion the version by which this instance answers every later request for a list */
    public RulesRoutes(
            KafkaCluster kafka,
            UnifiedJedis redis,
            RankingRules settings,
            LongSupplier listsVersion,
            EventPublisher publisher) {
        this.publisher = publisher;
        this.log = new RulesLog(kafka, KAFKA_PATIENCE);
        this.redis = redis;
        this.settings = settings;
        this.listsVersion = listsVersion;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.put(PATH, this::apply, Access.ADMIN);
        router.get(PATH, this::show, Access.ADMIN);
    }

    private void apply(Context request) {
        byte[] rules = JsonBody.bytes(request, JsonBody.MAX_BYTES);
        if (rules.length == 0) {
            throw Problem.badRequest("The body is empty. To remove all of the site's own rules, send {}.");
        }
        try {
            SiteRules.parse(rules, settings);
        } catch (InvalidRulesException invalid) {
            throw Problem.badRequest(String.valueOf(invalid.getMessage()));
        }
        request.future(() -> askKafka(() -> applyAndLog(rules))
                .thenAccept(state -> request.status(HttpStatus.ACCEPTED).json(Map.of("version", state.version()))));
    }

    private RulesState applyAndLog(byte[] rules) {
        long before = log.read().version();
        RulesState state = log.apply(rules);
        if (state.version() != before) {
            publisher.sendAll(
                    List.of(Event.ofAdmin("apply-rules", Long.toString(state.version()), Instant.now())),
                    KAFKA_PATIENCE);
        }
        return state;
    }

    private void show(Context request) {
        // Redis first, so that the served version is never ahead of the latest.
        Served served = served();
        request.future(() -> askKafka(log::read)
                .thenAccept(state -> request.json(new Status(
                        state.version(),
                        served.version(),
                        served.progressOf(state.version()),
                        RulesJson.of(state.rules())))));
    }

    private Served served() {
        long lists = listsVersion.getAsLong();
        List<CopyProgress> copies = CopyProgress.readBoth(redis);
        // The tallies, which the score route reads, may reach Redis after the lists.
        CopyProgress tallies = copies.get(1);
        return new Served(tallies.holds(lists) ? lists : Math.min(lists, tallies.served()), copies);
    }

    /** A call that has not begun when its request gives up is never made. */
    private CompletableFuture<RulesState> askKafka(Supplier<RulesState> call) {
        try {
            return CompletableFuture.supplyAsync(call, kafkaThread)
                    .orTimeout(REQUEST_PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                    .exceptionallyCompose(failure -> CompletableFuture.failedFuture(explained(failure)));
        } catch (RejectedExecutionException full) {
            throw Problem.unavailable("Too many requests for the rules are waiting for Kafka. Try again shortly.");
        }
    }

    private static Throwable explained(Throwable failure) {
        if (failure instanceof TimeoutException) {
            return Problem.unavailable("Kafka is not answering. Try again shortly.");
        }
        return failure.getCause() instanceof StartupException refused
                ? Problem.unavailable(String.valueOf(refused.getMessage()))
                : failure;
    }

    @Override
    public void close() {
        kafkaThread.shutdownNow();
        log.close();
    }
}

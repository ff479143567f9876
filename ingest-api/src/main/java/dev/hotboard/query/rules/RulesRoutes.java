package dev.hotboard.query.rules;

import dev.hotboard.events.Event;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.KafkaCalls;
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
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import redis.clients.jedis.UnifiedJedis;

/** The routes under {@code /api/admin/rules} that check, apply and show the rules. */
public final class RulesRoutes implements Routes, AutoCloseable {
    private static final String PATH = "/api/admin/rules";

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

    private record Status(long version, long servedVersion, double progress, Object rules, String text) {}

    private record Tab(String name, String title) {}

    private final RulesLog log;
    private final EventPublisher publisher;
    private final UnifiedJedis redis;
    private final RankingRules settings;
    private final LongSupplier listsVersion;
    private final KafkaCalls calls = new KafkaCalls("rules");

    /** @param listsVersion the version by which this instance answers every later request for a list */
    public RulesRoutes(
            KafkaCluster kafka,
            UnifiedJedis redis,
            RankingRules settings,
            LongSupplier listsVersion,
            EventPublisher publisher) {
        this.publisher = publisher;
        this.log = new RulesLog(kafka, KafkaCalls.KAFKA_PATIENCE);
        this.redis = redis;
        this.settings = settings;
        this.listsVersion = listsVersion;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.put(PATH, this::apply, Access.ADMIN);
        router.get(PATH, this::show, Access.ADMIN);
        router.post(PATH + "/check", this::check, Access.ADMIN);
    }

    /** The 400 for wrong rules, with the line of the mistake if it has one. */
    public static Problem refusal(InvalidRulesException invalid) {
        Problem problem = Problem.badRequest(String.valueOf(invalid.getMessage()));
        invalid.line().ifPresent(line -> problem.with("line", line));
        return problem;
    }

    private void check(Context request) {
        List<Tab> tabs = parse(JsonBody.bytes(request, JsonBody.MAX_BYTES)).scorers().stream()
                .map(scorer -> new Tab(scorer.rule().name(), scorer.rule().title()))
                .toList();
        request.json(Map.of("rankings", tabs));
    }

    private void apply(Context request) {
        byte[] rules = JsonBody.bytes(request, JsonBody.MAX_BYTES);
        parse(rules);
        calls.make(
                request,
                () -> applyAndLog(rules),
                state -> request.status(HttpStatus.ACCEPTED).json(Map.of("version", state.version())));
    }

    private SiteRules parse(byte[] rules) {
        if (rules.length == 0) {
            throw Problem.badRequest("The body is empty. To remove all of the site's own rules, send {}.");
        }
        try {
            return SiteRules.parse(rules, settings);
        } catch (InvalidRulesException invalid) {
            throw refusal(invalid);
        }
    }

    private RulesState applyAndLog(byte[] rules) {
        long before = log.read().version();
        RulesState state = log.apply(rules);
        if (state.version() != before) {
            publisher.sendAll(
                    List.of(Event.ofAdmin("apply-rules", Long.toString(state.version()), Instant.now())),
                    KafkaCalls.KAFKA_PATIENCE);
        }
        return state;
    }

    private void show(Context request) {
        // Redis first, so that the served version is never ahead of the latest.
        Served served = served();
        calls.make(
                request,
                log::read,
                state -> request.json(new Status(
                        state.version(),
                        served.version(),
                        served.progressOf(state.version()),
                        RulesJson.of(state.rules()),
                        SiteRules.asText(state.rules()))));
    }

    private Served served() {
        long lists = listsVersion.getAsLong();
        List<CopyProgress> copies = CopyProgress.readBoth(redis);
        // The tallies, which the score route reads, may reach Redis after the lists.
        CopyProgress tallies = copies.get(1);
        return new Served(tallies.holds(lists) ? lists : Math.min(lists, tallies.served()), copies);
    }

    @Override
    public void close() {
        calls.close();
        log.close();
    }
}

package dev.hotboard.app.node;

import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.router.Endpoint;
import io.javalin.router.JavalinDefaultRoutingApi;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** {@code /metrics}, and the meters of the process itself and of its HTTP routes. */
final class MetricsRoutes implements Routes {
    private static final Duration[] BUCKETS =
            Stream.of(1, 5, 25, 100, 500, 2_500).map(Duration::ofMillis).toArray(Duration[]::new);

    private record Outcome(String method, String route, int status) {}

    private final PrometheusMeterRegistry meters;
    private final Map<Outcome, Timer> timers = new ConcurrentHashMap<>();

    MetricsRoutes(PrometheusMeterRegistry meters) {
        this.meters = meters;
        List.of(new JvmMemoryMetrics(), new JvmThreadMetrics(), new ProcessorMetrics(), new UptimeMetrics())
                .forEach(binder -> binder.bindTo(meters));
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get(
                "/metrics",
                request -> request.contentType("text/plain; version=0.0.4; charset=utf-8")
                        .result(meters.scrape()),
                Access.ADMIN);
    }

    void timeRequests(JavalinConfig config) {
        config.requestLogger.http((request, millis) -> timers.computeIfAbsent(outcome(request), this::timer)
                .record((long) (millis * 1_000_000), TimeUnit.NANOSECONDS));
    }

    /** Labels come from the route, never from the request, so clients cannot make new series. */
    private static Outcome outcome(Context request) {
        Endpoint route = request.endpoints().matchedHttpEndpoint();
        return route == null
                ? new Outcome("other", "other", request.statusCode())
                : new Outcome(route.method.name(), route.path, request.statusCode());
    }

    private Timer timer(Outcome outcome) {
        return Timer.builder("hotboard.http.requests")
                .tags(
                        "method",
                        outcome.method(),
                        "route",
                        outcome.route(),
                        "status",
                        Integer.toString(outcome.status()))
                .serviceLevelObjectives(BUCKETS)
                .register(meters);
    }
}

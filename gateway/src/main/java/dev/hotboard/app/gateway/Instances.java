package dev.hotboard.app.gateway;

import static java.util.Objects.requireNonNull;

import dev.hotboard.app.settings.Upstream;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.health.PeriodicJob;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The instances that a gateway can forward to, taken in turn. One that stops answering is left out within seconds. */
public final class Instances implements AutoCloseable {
    /** The header on {@code /health/live} with which an instance asks for no more requests. */
    public static final String LEAVING = "X-Hotboard-Leaving";

    /** The time in which every gateway has heard that. */
    public static final Duration NOTICE = Duration.ofMillis(1_500);

    private static final Duration PAUSE = Duration.ofMillis(500);
    private static final Duration PROBE_PATIENCE = Duration.ofSeconds(2);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final AtomicInteger turn = new AtomicInteger();
    private final PeriodicJob probing;
    private volatile List<Upstream> known = List.of();
    private volatile Map<String, List<URI>> answering = Map.of();

    /**
     * Starts probing.
     *
     * @param directory every instance of every role; while it throws, its last answer holds
     */
    public Instances(Set<String> wantedRoles, Supplier<List<Upstream>> directory, Monitor monitor) {
        this.probing = PeriodicJob.start("gateway-probe", PAUSE, monitor, () -> {
            try {
                known = withThoseStillAnswering(directory.get());
            } finally {
                probe();
            }
        });
        monitor.health().register("gateway", () -> state(wantedRoles));
    }

    Optional<URI> next(String role) {
        return Optional.ofNullable(answering.get(role))
                .map(urls -> urls.get(Math.floorMod(turn.getAndIncrement(), urls.size())));
    }

    /** A wiped Redis lists nobody until the next heartbeats, and the board's writes must not depend on Redis. */
    private List<Upstream> withThoseStillAnswering(List<Upstream> listed) {
        Set<URI> urls = listed.stream().map(Upstream::url).collect(Collectors.toSet());
        Stream<Upstream> unlisted = known.stream()
                .filter(upstream -> !urls.contains(upstream.url()))
                .filter(upstream ->
                        answering.getOrDefault(upstream.role(), List.of()).contains(upstream.url()));
        return Stream.concat(listed.stream(), unlisted).toList();
    }

    private void probe() {
        Map<URI, CompletableFuture<Boolean>> alive =
                known.stream().map(Upstream::url).distinct().collect(Collectors.toMap(url -> url, this::isAlive));
        answering = known.stream()
                .filter(upstream -> requireNonNull(alive.get(upstream.url())).join())
                .collect(Collectors.groupingBy(Upstream::role, Collectors.mapping(Upstream::url, Collectors.toList())));
    }

    private CompletableFuture<Boolean> isAlive(URI instance) {
        HttpRequest request = HttpRequest.newBuilder(instance.resolve("/health/live"))
                .timeout(PROBE_PATIENCE)
                .build();
        return http.sendAsync(request, HttpResponse.BodyHandlers.discarding())
                .handle((response, failure) -> response != null
                        && response.statusCode() == 200
                        && response.headers().firstValue(LEAVING).isEmpty());
    }

    private PartState state(Set<String> wantedRoles) {
        Set<String> found = answering.keySet();
        List<String> missing = wantedRoles.stream()
                .filter(role -> !found.contains(role))
                .sorted()
                .toList();
        if (missing.isEmpty()) {
            return PartState.up("every role answers");
        }
        String detail = "no instance of " + String.join(", ", missing);
        boolean servesNothing = missing.size() == wantedRoles.size() && wantedRoles.contains("query");
        return servesNothing ? PartState.down(detail) : PartState.degraded(detail);
    }

    @Override
    public void close() {
        probing.close();
    }
}

package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.BIND;

import dev.hotboard.app.openapi.OpenApiRoutes;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.plumbing.health.Health;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.http.HttpServer;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.config.JavalinConfig;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.nio.file.Path;
import java.time.Clock;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A running set of roles behind one HTTP port. */
public final class Node implements AutoCloseable {
    private final Wiring wiring;
    private final int port;

    private Node(Wiring wiring, int port) {
        this.wiring = wiring;
        this.port = port;
    }

    /**
     * Returns once the port answers; {@code /health/ready} tells when the roles are ready.
     *
     * @param roles every role stands for {@link Role#all}
     * @param port 0 for any free one
     */
    public static Node start(Settings settings, Path dataDir, Set<Role> roles, int port) {
        return start(settings, dataDir, roles, port, () -> {});
    }

    /** The same, and runs {@code accepted} once every role has accepted the settings, before the port answers. */
    public static Node start(Settings settings, Path dataDir, Set<Role> roles, int port, Runnable accepted) {
        return start(settings, dataDir, roles, port, accepted, new Health());
    }

    /** The same, with a health that may have parts of the caller's. */
    public static Node start(
            Settings settings, Path dataDir, Set<Role> wanted, int port, Runnable accepted, Health health) {
        // No installation has both a board and a source.
        Set<Role> roles = wanted.equals(EnumSet.allOf(Role.class)) ? Role.all(settings) : wanted;
        roles.forEach(role -> role.check(settings));
        PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Wiring wiring = new Wiring(settings, dataDir, roles, new Monitor(Clock.systemUTC(), meters, health));
        try {
            roles.stream().sorted().forEach(role -> starter(role).accept(wiring));
            ShutdownNotice notice = new ShutdownNotice();
            wiring.serve(new HealthRoutes(wiring.monitor().health(), notice));
            wiring.serve(new OpenApiRoutes());
            MetricsRoutes metrics = new MetricsRoutes(meters);
            wiring.serve(metrics);
            Consumer<JavalinConfig> filters = GatewayRole.guard(wiring, roles).andThen(metrics::timeRequests);
            accepted.run();
            HttpServer server = wiring.own(HttpServer.start(settings.get(BIND), port, filters, wiring.routes()));
            GatewayRole.announce(wiring, roles, server.port(), notice);
            return new Node(wiring, server.port());
        } catch (RuntimeException failure) {
            wiring.close();
            throw failure;
        }
    }

    private static Consumer<Wiring> starter(Role role) {
        return switch (role) {
            case RANKER -> RankerRole::start;
            case RELAY -> RelayRole::start;
            case USER -> BoardRoles::startUser;
            case ARTICLE -> BoardRoles::startArticle;
            case COMMENT -> BoardRoles::startComment;
            case LIKE -> BoardRoles::startLike;
            case VIEW -> BoardRoles::startView;
            case QUERY -> QueryRole::start;
            case NOTIFIER -> NotifierRole::start;
            case SOURCE -> SourceRole::start;
            // It has no routes of its own; GatewayRole.guard stands before those of every process.
            case GATEWAY -> wiring -> {};
        };
    }

    /** The folder that a data directory has once the source role has been started in it. */
    public static Path sourceState(Path dataDir) {
        return dataDir.resolve("source");
    }

    public int port() {
        return port;
    }

    public List<Routes> routes() {
        return wiring.routes();
    }

    public Monitor monitor() {
        return wiring.monitor();
    }

    @Override
    public synchronized void close() {
        wiring.close();
    }
}

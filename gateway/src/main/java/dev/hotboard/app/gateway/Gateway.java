package dev.hotboard.app.gateway;

import static dev.hotboard.app.settings.SettingsCatalog.CORS_ORIGINS;
import static dev.hotboard.app.settings.SettingsCatalog.SOURCE;
import static dev.hotboard.app.settings.SettingsCatalog.TRUSTED_PROXIES;
import static dev.hotboard.app.settings.SettingsCatalog.WRITES_PER_MINUTE;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.Problem;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.security.RouteRole;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.CrossOriginHandler;

/** The checks in front of a process's routes. */
public final class Gateway {
    private final List<String> corsOrigins;
    private final Credentials credentials;
    private final ClientAddress clientAddress;
    private final WriteLimit writeLimit;
    private final boolean hasBoard;
    private final boolean hasMySql;

    public Gateway(Settings settings, Clock clock) {
        this.corsOrigins = settings.get(CORS_ORIGINS);
        this.credentials = new Credentials(settings, clock);
        this.clientAddress = new ClientAddress(settings.get(TRUSTED_PROXIES), credentials);
        this.writeLimit = new WriteLimit(settings.get(WRITES_PER_MINUTE));
        this.hasBoard = settings.find(SOURCE).isEmpty();
        this.hasMySql = settings.find(SettingsCatalog.MYSQL_URL).isPresent();
    }

    /** An installation that ranks a site's own tables has none, and its board's paths are answered here. */
    public boolean hasBoard() {
        return hasBoard;
    }

    boolean hasMySql() {
        return hasMySql;
    }

    /** For the process that clients call: a client's own {@code X-User-Id} means nothing here. */
    public void guardEntrance(JavalinConfig config) {
        guard(config);
        config.routes.beforeMatched(this::authorize);
    }

    /** {@link #guardEntrance}, and requests for roles that run elsewhere go there. */
    public void guardEntrance(JavalinConfig config, Set<String> localRoles, Instances instances) {
        config.jetty.modifyServer(server -> {
            Handler.Singleton tail = server.getTail();
            tail.setHandler(new Forwarding(localRoles, new RoleProxy(instances, credentials, clientAddress), this));
        });
        guardEntrance(config);
    }

    /** For a process without the gateway role. It takes a gateway's word for the user, or else checks tokens itself. */
    public void guardService(JavalinConfig config) {
        guard(config);
        config.routes.beforeMatched(request -> {
            Optional<Long> vouchedFor = credentials.knowsUsers()
                    ? credentials.forwardedUser(jetty(request).getHeaders())
                    : Optional.empty();
            if (vouchedFor.isPresent() && isForUsers(request.routeRoles())) {
                Caller.identify(request, vouchedFor.get());
            } else {
                authorize(request);
            }
        });
    }

    private void guard(JavalinConfig config) {
        config.contextResolver.ip = request -> clientAddress.of(jetty(request));
        config.routes.before(request -> request.header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff"));
        if (!hasBoard) {
            config.routes.before(Gateway::refuseBoard);
        }
        if (!corsOrigins.isEmpty()) {
            config.jetty.modifyServer(server -> {
                CrossOriginHandler cors = cors();
                cors.setHandler(server.getHandler());
                server.setHandler(cors);
            });
        }
    }

    private static void refuseBoard(Context request) {
        if (RouteOwner.find(request.path())
                .filter(owner -> !owner.existsWithoutBoard())
                .isPresent()) {
            throw Problem.notFound("This installation ranks another site's tables, and has no board of its own."
                    + " Its lists are at /api/rankings.");
        }
    }

    private void authorize(Context request) {
        for (RouteRole role : request.routeRoles()) {
            if (role instanceof Access access) {
                admit(access, jetty(request)).ifPresent(userId -> Caller.identify(request, userId));
            }
            if (role == Access.OPTIONAL_ADMIN
                    && credentials.isAdmin(jetty(request).getHeaders())) {
                Caller.identifyAdmin(request);
            }
        }
    }

    /** Refuses the request, or names its user if it has one. */
    Optional<Long> admit(Access access, Request request) {
        HttpFields headers = request.getHeaders();
        boolean reads = reads(request);
        Optional<Long> user = switch (access) {
            case USER -> Optional.of(credentials.user(headers));
            case OPTIONAL_USER -> reads ? credentials.userIfValid(headers) : credentials.userIfAny(headers);
            case OPTIONAL_ADMIN -> Optional.empty();
            case ADMIN -> {
                credentials.requireAdmin(headers);
                yield Optional.empty();
            }
            case READER -> {
                credentials.requireReader(headers);
                yield Optional.empty();
            }
            case INGEST -> {
                credentials.requireIngest(headers);
                yield Optional.empty();
            }
        };
        if (!reads) {
            user.ifPresent(writeLimit::charge);
        }
        return user;
    }

    static boolean reads(Request request) {
        return HttpMethod.GET.is(request.getMethod()) || HttpMethod.HEAD.is(request.getMethod());
    }

    private CrossOriginHandler cors() {
        CrossOriginHandler cors = new CrossOriginHandler();
        cors.setAllowedOriginPatterns(corsOrigins.stream()
                .map(origin -> origin.equals("*") ? origin : Pattern.quote(origin))
                .collect(Collectors.toSet()));
        cors.setAllowCredentials(false);
        cors.setAllowedMethods(Set.of("GET", "HEAD", "POST", "PUT", "DELETE"));
        cors.setAllowedHeaders(
                Set.of("Authorization", "Content-Type", "Idempotency-Key", "If-None-Match", "Last-Event-ID"));
        cors.setExposedHeaders(Set.of("ETag", "Location", "Retry-After"));
        cors.setPreflightMaxAge(Duration.ofHours(1));
        return cors;
    }

    private static boolean isForUsers(Set<RouteRole> roles) {
        return roles.contains(Access.USER) || roles.contains(Access.OPTIONAL_USER);
    }

    private static Request jetty(Context request) {
        return ServletContextRequest.getServletContextRequest(request.req());
    }
}

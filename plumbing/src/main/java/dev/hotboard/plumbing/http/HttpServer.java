package dev.hotboard.plumbing.http;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.HttpResponseException;
import io.javalin.json.JavalinJackson;
import io.javalin.util.JavalinBindException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** A Javalin server on which every error is a problem response. */
public final class HttpServer implements AutoCloseable {
    /** With Java's 50, a burst of connections makes other clients wait a second to try again. */
    private static final int ACCEPT_QUEUE = 4_096;

    /** Left alone, the kernel would queue megabytes for each client that does not read. */
    private static final int SEND_BUFFER_BYTES = 128 << 10;

    private final Javalin javalin;
    private final Draining draining;

    private HttpServer(Javalin javalin, Draining draining) {
        this.javalin = javalin;
        this.draining = draining;
    }

    /**
     * Starts listening.
     *
     * @param port 0 for any free one
     * @param filters configures what runs around the routes
     */
    public static HttpServer start(String host, int port, Consumer<JavalinConfig> filters, List<Routes> routes) {
        return start(host, port, filters, routes, ClientLimits.STANDARD);
    }

    static HttpServer start(
            String host, int port, Consumer<JavalinConfig> filters, List<Routes> routes, ClientLimits limits) {
        Draining draining = new Draining();
        draining.setHandler(new BufferingHandler(limits));
        DeadlineHandler deadlines = new DeadlineHandler(limits, new HeadAsGet(draining));
        Javalin javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.prefer405over404 = true;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
            config.jetty.modifyServer(server -> {
                server.setErrorHandler(HttpServer::answerUnparsable);
                server.setHandler(deadlines);
            });
            config.jetty.addConnector((server, http) -> {
                ServerConnector connector = connector(server, http, limits);
                connector.setHost(host);
                connector.setPort(port);
                connector.addBean(deadlines, false);
                return connector;
            });
            config.routes.exception(Exception.class, Failures::answer);
            config.routes.exception(HttpResponseException.class, Failures::answer);
            config.routes.before(request -> BufferedAnswer.of(request).collect());
            filters.accept(config);
            // After the filters, so that no memory goes to the body of a request that they refuse.
            config.routes.beforeMatched(BufferedBody::await);
            routes.forEach(feature -> feature.register(config.routes));
            config.routes.after(LargeAnswer::sendIfLongFile);
        });
        try {
            return new HttpServer(javalin.start(), draining);
        } catch (JavalinBindException busy) {
            throw new StartupException(
                    "Cannot listen on " + host + " port " + port + ": " + Causes.summary(busy)
                            + ". Choose another --port.",
                    busy);
        }
    }

    private static ServerConnector connector(Server server, HttpConfiguration http, ClientLimits limits) {
        // The cache would take about 100 KB for each connection that is used twice.
        http.setHeaderCacheSize(0);
        ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setIdleTimeout(limits.idle().toMillis());
        connector.setAcceptQueueSize(ACCEPT_QUEUE);
        connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
        return connector;
    }

    /** Jetty refuses these requests before Javalin sees them. */
    private static boolean answerUnparsable(Request request, Response response, Callback done) {
        String cause = Objects.toString(request.getAttribute(ErrorHandler.ERROR_MESSAGE), "The request is malformed.");
        new Problem(response.getStatus(), cause).answer(response, done);
        return true;
    }

    public int port() {
        return javalin.port();
    }

    @Override
    public void close() {
        draining.awaitRunningRequests();
        javalin.stop();
    }
}

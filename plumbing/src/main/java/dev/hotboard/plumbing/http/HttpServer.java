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
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** A Javalin server on which every error is a problem response. */
public final class HttpServer implements AutoCloseable {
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
        Draining draining = new Draining();
        Javalin javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.prefer405over404 = true;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
            config.jetty.modifyServer(server -> {
                server.setErrorHandler(HttpServer::answerUnparsable);
                server.setHandler(new HeadAsGet(draining));
            });
            config.routes.exception(Exception.class, Failures::answer);
            config.routes.exception(HttpResponseException.class, Failures::answer);
            filters.accept(config);
            routes.forEach(feature -> feature.register(config.routes));
        });
        try {
            return new HttpServer(javalin.start(host, port), draining);
        } catch (JavalinBindException busy) {
            throw new StartupException(
                    "Cannot listen on " + host + " port " + port + ": " + Causes.summary(busy)
                            + ". Choose another --port.",
                    busy);
        }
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

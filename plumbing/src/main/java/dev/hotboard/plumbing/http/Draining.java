package dev.hotboard.plumbing.http;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.Callback;

/** Lets running requests finish before a shutdown. Streams never finish, so nothing waits for them. */
public final class Draining extends GracefulHandler {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    Draining() {}

    @Override
    public boolean handle(Request request, Response response, Callback done) throws Exception {
        return (!isShutdown() && isStream(request))
                ? getHandler().handle(request, response, done)
                : super.handle(request, response, done);
    }

    /** Whether the answer is server-sent events, which have no end. */
    public static boolean isStream(Request request) {
        String path = request.getHttpURI().getPath();
        return path.endsWith("/stream") || path.endsWith("/stream/");
    }

    @Override
    protected void handleShutdownRejection(Request request, Response response, Callback done) {
        Problem.unavailable("This instance is shutting down.").answer(response, done);
    }

    void awaitRunningRequests() {
        shutdown()
                .copy()
                .completeOnTimeout(null, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}

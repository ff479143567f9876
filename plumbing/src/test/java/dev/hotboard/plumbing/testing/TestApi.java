package dev.hotboard.plumbing.testing;

import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.HttpServer;
import dev.hotboard.plumbing.http.Routes;
import java.util.List;

/** A module's routes on a free loopback port, without the gateway: a test simply says who it is. */
public final class TestApi implements AutoCloseable {
    private static final String USER = "X-Test-User";

    private final HttpServer server;

    public TestApi(Routes... routes) {
        server = HttpServer.start(
                "127.0.0.1",
                0,
                config -> config.routes.before(request -> {
                    String user = request.header(USER);
                    if (user != null) {
                        Caller.identify(request, Long.parseLong(user));
                    }
                }),
                List.of(routes));
    }

    public ApiClient anonymous() {
        return ApiClient.onPort(server.port());
    }

    public ApiClient as(long userId) {
        return anonymous().with(USER, Long.toString(userId));
    }

    @Override
    public void close() {
        server.close();
    }
}

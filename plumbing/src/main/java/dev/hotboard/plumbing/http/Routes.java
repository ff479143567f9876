package dev.hotboard.plumbing.http;

import io.javalin.router.JavalinDefaultRoutingApi;

/** A feature's HTTP routes. A route that is not public names its {@link Access}. */
@FunctionalInterface
public interface Routes {
    void register(JavalinDefaultRoutingApi router);
}

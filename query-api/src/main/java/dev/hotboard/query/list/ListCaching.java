package dev.hotboard.query.list;

import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Duration;
import java.util.Objects;

/**
 * Tells shared caches, such as a CDN, whether they may hold lists and feeds. Browsers ask each time in any case.
 *
 * @param arePrivate whether they need the read token
 */
public record ListCaching(Duration maxAge, boolean arePrivate) implements Routes {
    private static final String ATTRIBUTE = ListCaching.class.getName();

    static String cacheControlOf(Context request) {
        return Objects.requireNonNullElse(request.attribute(ATTRIBUTE), "no-cache");
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        if (arePrivate || maxAge.toSeconds() > 0) {
            // A token may be for a gateway in front of this instance.
            router.before(request -> request.attribute(
                    ATTRIBUTE,
                    arePrivate || request.header(Header.AUTHORIZATION) != null
                            ? "private, no-cache"
                            : "public, max-age=0, s-maxage=" + maxAge.toSeconds()));
        }
    }
}

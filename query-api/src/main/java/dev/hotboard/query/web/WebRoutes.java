package dev.hotboard.query.web;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.query.list.Revalidation;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The page at {@code /}, its files under {@code /assets}, and the widget for other sites. */
public final class WebRoutes implements Routes {
    // Trusted Types make the browser refuse innerHTML and its kin outright.
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'";

    private final Map<String, Asset> found = new ConcurrentHashMap<>();

    /** The page for a site whose articles are elsewhere. It has only the lists and the admin's view. */
    public static WebRoutes withoutBoard() {
        WebRoutes routes = new WebRoutes();
        routes.found.put("assets/page/site.js", requireNonNull(Asset.read("assets/page/site-without-board.js")));
        return routes;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/", request -> send(request, "index.html"));
        router.get("/embed.js", request -> send(request, "embed.js"));
        router.get("/assets/<name>", request -> send(request, "assets/" + request.pathParam("name")));
    }

    /** Names carry no version, so a browser must ask each time. */
    private void send(Context request, String name) {
        Asset asset = found.computeIfAbsent(name, Asset::read);
        if (asset == null) {
            throw Problem.notFound("The page has no file " + Text.quote(name) + ".");
        }
        request.contentType(asset.type())
                .header(Header.CONTENT_SECURITY_POLICY, POLICY)
                .header(Header.REFERRER_POLICY, "no-referrer")
                .header(Header.CACHE_CONTROL, "no-cache");
        if (Revalidation.needsBody(request, asset.tag())) {
            request.result(asset.text());
        }
    }
}

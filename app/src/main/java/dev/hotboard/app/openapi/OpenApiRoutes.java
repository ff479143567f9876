package dev.hotboard.app.openapi;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.ContentType;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** {@code /openapi.json}, and Swagger UI at {@code /docs} with every asset from the class path. */
public final class OpenApiRoutes implements Routes {
    private static final String POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline';"
            + " object-src 'none'; base-uri 'none'; frame-ancestors 'none'";
    private static final String HTML = "text/html; charset=utf-8";
    private static final String SCRIPT = "text/javascript; charset=utf-8";

    private byte @Nullable [] description;

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get(
                "/openapi.json",
                request -> request.contentType(ContentType.APPLICATION_JSON).result(description()));
        router.get("/docs", asset(HTML, () -> open("docs.html")));
        router.get("/docs/start.js", asset(SCRIPT, () -> open("start.js")));
        router.get("/docs/swagger-ui.js", asset(SCRIPT, () -> swagger("swagger-ui-bundle.js")));
        router.get("/docs/swagger-ui.css", asset("text/css; charset=utf-8", () -> swagger("swagger-ui.css")));
    }

    private synchronized byte[] description() throws IOException {
        if (description == null) {
            try (InputStream yaml = open("openapi.yaml")) {
                description = Json.bytes(new YAMLMapper().readTree(yaml));
            }
        }
        return description;
    }

    private static Handler asset(String type, Callable<InputStream> content) {
        return request -> request.contentType(type)
                .header(Header.CONTENT_SECURITY_POLICY, POLICY)
                .result(content.call());
    }

    private static InputStream swagger(String file) throws IOException {
        try (InputStream description = open("/META-INF/maven/org.webjars/swagger-ui/pom.properties")) {
            Properties webjar = new Properties();
            webjar.load(description);
            return open("/META-INF/resources/webjars/swagger-ui/" + webjar.getProperty("version") + "/" + file);
        }
    }

    private static InputStream open(String resource) {
        return Objects.requireNonNull(OpenApiRoutes.class.getResourceAsStream(resource), resource);
    }
}

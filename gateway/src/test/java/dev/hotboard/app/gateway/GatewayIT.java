package dev.hotboard.app.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.auth0.jwt.JWT;
import com.auth0.jwt.algorithms.Algorithm;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.Upstream;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.HttpServer;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.RawClient;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Handler;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each rule holds alike whether the route is in the gateway's process or in another. */
class GatewayIT {
    private static final String SECRET = "비밀-".repeat(8);
    private static final String ADMIN = "admin-token-of-this-test";
    private static final String LIKES = "/api/articles/1/likes";
    private static final String VIEWS = "/api/articles/1/views";
    private static final Handler WHO =
            request -> request.result(Caller.optionalUserId(request).orElse(0L) + "@" + Caller.address(request));
    private static final Routes ROUTES = router -> {
        router.post(LIKES, WHO, Access.USER);
        router.post(VIEWS, WHO, Access.OPTIONAL_USER);
        router.get("/api/articles/1", WHO, Access.OPTIONAL_USER);
        router.put("/api/admin/articles/1/hidden", WHO, Access.ADMIN);
        router.get(
                "/api/rankings/{name}", request -> request.result(request.pathParam("name") + request.queryParam("q")));
        router.get("/health/live", request -> request.result("live"));
    };

    enum Layout {
        ONE_PROCESS,
        SPLIT
    }

    private final Clock clock = Clock.systemUTC();
    private final Map<String, String> variables =
            new HashMap<>(Map.of("HOTBOARD_JWT_SECRET", SECRET, "HOTBOARD_ADMIN_TOKEN", ADMIN));
    private final String seven = new UserTokens(new Settings(variables), clock).issue(7);
    private final Deque<AutoCloseable> running = new ArrayDeque<>();

    @AfterEach
    void stop() throws Exception {
        while (!running.isEmpty()) {
            running.pop().close();
        }
    }

    @ParameterizedTest
    @EnumSource
    void theTokenNamesTheUserWhateverTheClientsOwnHeaderSays(Layout layout) {
        ApiClient claimsToBeNine = start(layout).with("X-User-Id", "9").with("X-Hotboard-Client", "192.0.2.1");

        assertThat(claimsToBeNine.bearing(seven).post(LIKES).text()).isEqualTo("7@127.0.0.1");
        assertThat(claimsToBeNine.post(VIEWS).text()).isEqualTo("0@127.0.0.1");
        assertThat(claimsToBeNine.post(LIKES).refused(401)).contains("Authorization");
    }

    @ParameterizedTest
    @EnumSource
    void aWrongTokenStopsAChangeButNotAPublicRead(Layout layout) {
        ApiClient api = start(layout);
        Instant later = clock.instant().plusSeconds(600);
        Algorithm ours = Algorithm.HMAC256(SECRET);
        Map<String, String> causes = Map.of(
                JWT.create()
                        .withSubject("7")
                        .withExpiresAt(later.minusSeconds(900))
                        .sign(ours),
                "expired",
                JWT.create().withSubject("7").sign(ours),
                "exp",
                JWT.create().withSubject("-7").withExpiresAt(later).sign(ours),
                "sub",
                JWT.create()
                        .withSubject("9223372036854775808")
                        .withExpiresAt(later)
                        .sign(ours),
                "sub",
                JWT.create().withSubject("7").withExpiresAt(later).sign(Algorithm.HMAC256("other")),
                "signature",
                JWT.create().withSubject("7").withExpiresAt(later).sign(Algorithm.none()),
                "HS256",
                ADMIN,
                "HS256");

        causes.forEach((token, cause) -> {
            assertThat(api.bearing(token).post(LIKES).refused(401)).contains(cause);
            assertThat(api.bearing(token).post(VIEWS).refused(401)).contains(cause);
            assertThat(api.bearing(token).get("/api/articles/1").text()).startsWith("0@");
        });
    }

    @ParameterizedTest
    @EnumSource
    void aTokenWhosePartsAreJsonNullIsRefusedLikeAnyOther(Layout layout) {
        assertThat(start(layout).bearing("bnVsbA.bnVsbA.eA").post(LIKES).refused(401))
                .contains("not an HS256 JWT");
    }

    @ParameterizedTest
    @EnumSource
    void onlyTheAdminTokenOpensAnAdminRoute(Layout layout) {
        ApiClient api = start(layout);

        assertThat(api.bearing(seven).put("/api/admin/articles/1/hidden", "").refused(401))
                .contains("ADMIN_TOKEN");
        assertThat(api.bearing(ADMIN).put("/api/admin/articles/1/hidden", "").status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @EnumSource
    void aUserPastTheWriteLimitWaitsWhileReadsAndOthersGoOn(Layout layout) {
        variables.put("HOTBOARD_WRITES_PER_MINUTE", "1");
        ApiClient api = start(layout);
        assertThat(api.bearing(seven).post(LIKES).status()).isEqualTo(200);

        ApiClient.Reply second = api.bearing(seven).post(LIKES);

        assertThat(second.refused(429)).contains("a minute");
        assertThat(Integer.parseInt(second.header("Retry-After"))).isBetween(1, 61);
        assertThat(api.bearing(seven).get("/api/articles/1").text()).startsWith("7@");
        assertThat(api.bearing(new UserTokens(new Settings(variables), clock).issue(8))
                        .post(LIKES)
                        .status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @EnumSource
    void aForwardedAddressIsBelievedOnlyFromATrustedProxy(Layout layout) {
        String chain = "192.0.2.1, 198.51.100.7:4711, 10.1.2.3";
        assertThat(start(layout).with("X-Forwarded-For", chain).post(VIEWS).text())
                .isEqualTo("0@127.0.0.1");

        variables.put("HOTBOARD_TRUSTED_PROXIES", "127.0.0.1, 10.0.0.0/8");
        ApiClient api = start(layout);

        assertThat(api.with("X-Forwarded-For", chain).post(VIEWS).text()).isEqualTo("0@198.51.100.7");
        assertThat(api.with("X-Forwarded-For", "unknown").post(VIEWS).text()).isEqualTo("0@127.0.0.1");
    }

    @ParameterizedTest
    @EnumSource
    void onlyListedOriginsMayCallFromABrowser(Layout layout) {
        variables.put("HOTBOARD_CORS_ORIGINS", "https://example.com");
        ApiClient api = start(layout);
        ApiClient listed = api.with("Origin", "https://example.com");
        ApiClient.Reply preflight =
                listed.with("Access-Control-Request-Method", "POST").call("OPTIONS", LIKES, "");

        assertThat(preflight.header("Access-Control-Allow-Headers")).contains("Authorization");
        for (ApiClient.Reply reply : List.of(preflight, listed.post(VIEWS), listed.post(LIKES))) {
            assertThat(reply.headers().allValues("Access-Control-Allow-Origin")).containsExactly("https://example.com");
        }
        assertThat(api.with("Origin", "https://example-com").post(VIEWS).header("Access-Control-Allow-Origin"))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void escapedPathsAndQueriesArriveAsSent(Layout layout) {
        assertThat(start(layout)
                        .get("/api/rankings/a%2Fb%20%25%3F?q=%26+%2B%25")
                        .text())
                .isEqualTo("a/b %?& +%");
    }

    @Test
    void aClientThatStopsInItsBodyIsToldSoAndTheRoleIsNotBlamed() throws Exception {
        ApiClient api = start(Layout.SPLIT);

        try (RawClient client = new RawClient(api.base().getPort(), "POST " + VIEWS, "Content-Length: 100\r\n\r\n{")) {
            assertThat(client.status()).isEqualTo(408);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aClientThatSendsAllOfARefusedBodyFirstStillGetsTheAnswer(Layout layout) throws Exception {
        int port = start(layout).base().getPort();
        String body = "Content-Length: 8000000\r\n\r\n" + " ".repeat(8_000_000);

        for (String request : List.of("POST " + LIKES, "PUT /api/admin/articles/1/hidden")) {
            try (RawClient client = new RawClient(port, request, body)) {
                assertThat(client.status()).isEqualTo(401);
            }
        }
    }

    @Test
    void aServiceRefusesAUserIdThatNoGatewayVouchesFor() {
        ApiClient direct =
                ApiClient.onPort(serve(gateway()::guardService, ROUTES).port()).with("X-User-Id", "9");

        assertThat(direct.post(LIKES).refused(401)).contains("only from the gateway");
        assertThat(direct.with("X-Hotboard-Gateway", "guess")
                        .bearing(seven)
                        .post(LIKES)
                        .refused(401))
                .contains("only from the gateway");
    }

    @Test
    void aRoleThatIsDownIsA503WithRetryAfter() throws Exception {
        ApiClient api = start(Layout.SPLIT);
        running.removeLast().close();

        ApiClient.Reply reply = api.bearing(seven).post(LIKES);

        assertThat(reply.refused(503)).contains("like role");
        assertThat(reply.header("Retry-After")).isNotEmpty();
    }

    private ApiClient start(Layout layout) {
        if (layout == Layout.ONE_PROCESS) {
            return ApiClient.onPort(serve(gateway()::guardEntrance, ROUTES).port());
        }
        ApiClient service =
                ApiClient.onPort(serve(gateway()::guardService, ROUTES).port());
        List<Upstream> upstreams = Stream.of("like", "view", "query")
                .map(role -> new Upstream(role, service.base()))
                .toList();
        Instances instances = new Instances(Set.of("like"), () -> upstreams, Monitor.standalone(clock));
        running.push(instances);
        await().until(() -> instances.next("like").isPresent());
        return ApiClient.onPort(serve(config -> gateway().guardEntrance(config, Set.of(), instances))
                .port());
    }

    private Gateway gateway() {
        return new Gateway(new Settings(variables), clock);
    }

    private HttpServer serve(Consumer<JavalinConfig> guard, Routes... routes) {
        HttpServer server = HttpServer.start("127.0.0.1", 0, guard, List.of(routes));
        running.push(server);
        return server;
    }
}

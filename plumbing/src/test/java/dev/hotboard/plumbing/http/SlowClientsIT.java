package dev.hotboard.plumbing.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.RawClient;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The server has few threads, and room for 8 MB of large answers, 3 of others, 4 of large bodies and 1.5 of others. */
class SlowClientsIT {
    private static final int MB = 1 << 20;
    private static final int THREADS = 16;
    private static final Duration NEVER = Duration.ofMinutes(5);
    private static final Duration SOON = Duration.ofMillis(300);

    private final List<RawClient> clients = new ArrayList<>();
    private final List<String> entered = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> gate = new CompletableFuture<>();
    private final AtomicInteger queued = new AtomicInteger();
    private final ConcurrencyLimit limit = new ConcurrencyLimit(1, "Busy.");
    private HttpServer server;
    private ApiClient api;

    private final Routes routes = router -> {
        router.get("/small", request -> request.result("small"));
        router.get("/file", request -> request.result(new byte[MB]));
        router.get(
                "/stored",
                request -> request.result(new BufferedInputStream(new ByteArrayInputStream(new byte[4 * MB]))));
        router.get("/events", request -> {
            request.contentType("text/event-stream").res().getOutputStream().write(new byte[2 * MB]);
        });
        router.get("/page", request -> {
            AtomicInteger left = new AtomicInteger(3);
            LargeAnswer.sendInParts(request, 2 * MB, out -> {
                entered.add("part");
                out.write(new byte[2 * MB]);
                return left.decrementAndGet() > 0;
            });
        });
        router.post("/open", request -> request.json(JsonBody.bytes(request, MB).length));
        router.post(
                "/batch",
                request -> {
                    int length = JsonBody.bytes(request, JsonBody.MAX_INGEST_BYTES).length;
                    entered.add("batch");
                    gate.join();
                    request.json(length);
                },
                Access.INGEST);
        router.get("/costly", request -> {
            limit.take(
                    request,
                    () -> {
                        entered.add(request.ip());
                        gate.join();
                        return "done";
                    },
                    request::result);
            queued.incrementAndGet();
        });
    };

    @AfterEach
    void stop() throws IOException {
        gate.complete(null);
        for (RawClient client : clients) {
            client.close();
        }
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/open", "/nowhere"})
    void unfinishedBodiesHoldNoThread(String path) {
        start(NEVER, NEVER, NEVER);
        connect(3 * THREADS, "POST " + path, "Content-Length: 100\r\n\r\n{");

        assertThat(api.post("/open", "{}").text()).isEqualTo("2");
    }

    @Test
    void aBodyThatTricklesMeetsADeadline() throws IOException {
        start(SOON, NEVER, NEVER);
        RawClient client = connect(1, "POST /open", "Content-Length: 100000\r\n\r\n{");
        RawClient silent = connect(1, "POST /open", "Content-Length: 100\r\n\r\n{");

        await().pollInterval(Duration.ofMillis(20)).until(() -> !client.send(" "));
        assertThat(silent.status()).isEqualTo(408);
        assertThat(silent.rest()).contains(Problem.CONTENT_TYPE, "too slowly");
    }

    @ParameterizedTest
    @ValueSource(strings = {"X-Endless: ", "Content-Length: 100000\r\n\r\n"})
    void headersAndRefusedBodiesThatTrickleMeetADeadline(String rest) {
        start(SOON, NEVER, NEVER);
        RawClient client = connect(1, "POST /nowhere", rest);

        await().pollInterval(Duration.ofMillis(20)).until(() -> !client.send("x"));
    }

    @Test
    void aConnectionIsUsableAfterARefusedBodyThatCameLate() throws IOException {
        start(NEVER, NEVER, NEVER);
        RawClient client = connect(1, "POST /nowhere", "Content-Length: 2\r\n\r\n{");

        assertThat(client.status()).isEqualTo(404);
        client.send("}GET /small HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
        assertThat(client.rest()).endsWith("small");
    }

    @Test
    void aClientThatAsksBeforeItSendsIsToldToGoOnOnlyIfItsBodyIsWanted() throws IOException {
        start(NEVER, NEVER, NEVER);
        String asks = "Expect: 100-continue\r\nConnection: close\r\nContent-Length: 2\r\n\r\n";
        RawClient wanted = connect(1, "POST /open", asks);

        assertThat(wanted.status()).isEqualTo(100);
        wanted.send("{}");
        assertThat(wanted.rest()).contains(" 200 ").endsWith("2");
        assertThat(connect(1, "POST /nowhere", asks).rest()).startsWith("HTTP/1.1 404");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, MB - 1})
    void anonymousSendersWhoStallCannotUseUpTheMemoryForBodies(int sent) {
        start(NEVER, NEVER, NEVER);
        gate.complete(null);
        connect(20, "POST /open", "Content-Length: " + MB + "\r\n\r\n" + " ".repeat(sent));

        assertThat(api.post("/batch", new byte[3 * MB]).expect(200).asInt()).isEqualTo(3 * MB);
        assertThat(api.post("/open", new byte[1_000]).expect(200).asInt()).isEqualTo(1_000);
    }

    @Test
    void theSenderWhoHasStalledLongestLosesItsMemory() throws IOException {
        start(NEVER, NEVER, NEVER);
        RawClient first = connect(1, "POST /open", "Content-Length: " + MB + "\r\n\r\n" + " ".repeat(MB - 1));
        connect(5, "POST /open", "Content-Length: " + MB + "\r\n\r\n" + " ".repeat(MB - 1));

        assertThat(first.status()).isEqualTo(408);
    }

    @Test
    void aLargeBodyKeepsItsMemoryUntilItsRouteHasEnded() {
        start(NEVER, Duration.ofMillis(50), SOON);
        byte[] batch = new byte[3 * MB];
        CompletableFuture<ApiClient.Reply> first = CompletableFuture.supplyAsync(() -> api.post("/batch", batch));
        await().until(() -> entered.size() == 1);

        assertThat(api.post("/batch", batch).refused(503)).contains("large bodies");
        gate.complete(null);
        first.join().expect(200);
        api.post("/batch", batch).expect(200);
    }

    @Test
    void aBodyOfUnknownLengthKeepsOnlyTheMemoryThatItTurnedOutToNeed() {
        start(new ClientLimits(144L * MB, NEVER, NEVER, NEVER, NEVER));
        for (int sent = 1; sent <= 3; sent++) {
            connect(1, "POST /batch", "Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n");
        }

        await().until(() -> entered.size() == 3);
    }

    @Test
    void aRequestThatItsGatewayHasGivenUpOnIsNotWorkedOn() throws IOException {
        start(NEVER, NEVER, NEVER);
        connect(1, "GET /costly", "From: first\r\n\r\n");
        await().until(() -> entered.size() == 1);
        RawClient direct = connect(1, "GET /costly", "From: direct\r\n\r\n");
        RawClient forwarded = connect(1, "GET /costly", "From: forwarded\r\n" + Caller.GATEWAY_PROOF + ": x\r\n\r\n");

        assertThat(forwarded.status()).isEqualTo(503);
        gate.complete(null);
        assertThat(direct.status()).isEqualTo(200);
        assertThat(entered).containsExactly("first", "direct");
    }

    @Test
    void unreadPagesHoldNoThreadAndNoMoreAreBuiltThanThereIsRoomFor() {
        start(NEVER, NEVER, SOON);
        connect(3 * THREADS, "GET /page", "\r\n");
        await().until(() -> entered.size() >= 4);

        assertThat(api.get("/small").text()).isEqualTo("small");
        assertThat(api.get("/page").refused(503)).contains("Too many pages");
        assertThat(entered).hasSize(4);
    }

    @Test
    void readersWhoStallMakeRoomForOneWhoReads() {
        start(NEVER, Duration.ofSeconds(1), NEVER);
        connect(1_000, "GET /page?stalls", "\r\n");
        await().until(() -> entered.size() >= 4);

        // A reader that the machine holds up for a second is rightly dropped too.
        await().atMost(Duration.ofMinutes(1))
                .ignoreException(UncheckedIOException.class)
                .until(() -> api.get("/page?reads").text().length() == 6 * MB);
        assertThat(entered).as("and it has not waited for all of them").hasSizeLessThan(500);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/file", "/events"})
    void otherUnreadAnswersAreDroppedWhenTheyPassTheirBudget(String path) throws IOException {
        start(NEVER, NEVER, NEVER);
        RawClient first = connect(1, "GET " + path, "\r\n");
        assertThat(first.status()).isEqualTo(200);
        for (int more = 0; more < 8; more++) {
            assertThat(connect(1, "GET /file", "\r\n").status()).isEqualTo(200);
        }

        assertThat(first.rest().length()).isLessThan(MB);
        assertThat(api.get("/file").text()).hasSize(MB);
    }

    @Test
    void aLongFileIsNotReadBeforeThereIsRoomForIt() throws IOException {
        start(NEVER, NEVER, SOON);
        assertThat(api.get("/stored").text()).hasSize(4 * MB);
        for (int stalled = 0; stalled < 2; stalled++) {
            assertThat(connect(1, "GET /stored", "\r\n").status()).isEqualTo(200);
        }

        api.get("/stored").refused(503);
    }

    @Test
    void aHeadRequestBuildsOnlyTheFirstPart() throws IOException {
        start(NEVER, NEVER, NEVER);

        assertThat(connect(1, "HEAD /page", "Connection: close\r\n\r\n").rest())
                .contains(" 200 ")
                .doesNotContain("Content-Length");
        assertThat(entered).hasSize(1);
    }

    @Test
    void costlyWorkWaitsWithoutAThreadAndAddressesTakeTurns() throws IOException {
        start(NEVER, NEVER, NEVER);
        connect(3 * THREADS, "GET /costly", "From: flood\r\n\r\n");
        await().until(() -> queued.get() == 3 * THREADS - 1);
        RawClient other = connect(1, "GET /costly", "From: other\r\n\r\n");
        await().until(() -> queued.get() == 3 * THREADS);

        assertThat(api.get("/small").text()).isEqualTo("small");
        assertThat(entered).hasSize(1);
        gate.complete(null);
        assertThat(other.status()).isEqualTo(200);
        assertThat(entered.indexOf("other")).isBetween(1, 2);
    }

    private void start(Duration deadline, Duration stall, Duration queue) {
        start(new ClientLimits(48L * MB, deadline.multipliedBy(3), deadline, stall, queue));
    }

    private void start(ClientLimits limits) {
        server = HttpServer.start(
                "127.0.0.1",
                0,
                config -> {
                    config.jetty.threadPool = new QueuedThreadPool(THREADS);
                    config.contextResolver.ip = request -> Objects.toString(request.header("From"));
                },
                List.of(routes),
                limits);
        api = ApiClient.onPort(server.port());
    }

    /** Returns the last of them. */
    private RawClient connect(int count, String requestLine, String rest) {
        for (int i = 0; i < count; i++) {
            clients.add(new RawClient(server.port(), requestLine, rest));
        }
        return clients.get(clients.size() - 1);
    }
}

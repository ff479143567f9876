package dev.hotboard.plumbing.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.TestApi;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HttpServerTest {
    @AutoClose
    private static final TestApi SERVER = new TestApi(router -> {
        router.post(
                "/echo",
                request -> request.json(Map.of("title", JsonBody.of(request).text("title", 3))));
        router.get("/page", request -> request.json(Params.pageSize(request)));
        router.get("/long", request -> {
            AtomicInteger parts = new AtomicInteger(Params.pageSize(request));
            LargeAnswer.sendInParts(request, 100_000, out -> {
                out.write(new byte[100_000]);
                if (parts.decrementAndGet() == 0) {
                    throw Problem.unavailable("Gone away.");
                }
                return true;
            });
        });
        router.get("/closed-statement", request -> {
            SQLException closed = new SQLException("No operations allowed after statement closed.", "S1009");
            RuntimeException failure = new IllegalStateException(closed);
            RuntimeException cleanup = new IllegalStateException("Could not close the handle");
            cleanup.addSuppressed(new IllegalStateException(new SQLException("Communications link failure", "08S01")));
            failure.addSuppressed(cleanup);
            throw new CompletionException(failure);
        });
    });

    private final ApiClient api = SERVER.anonymous();

    @Test
    void textComesBackUnchanged() {
        assertThat(api.post("/echo", Map.of("title", "한🔥\0"))
                        .expect(200)
                        .get("title")
                        .asText())
                .isEqualTo("한🔥\0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    {"title":          | not valid JSON
                    {"title":"a"} x    | not valid JSON
                    []                 | must be a JSON object
                    ''                 | must be a JSON object
                    {"title":null}     | title is required
                    {"title":7}        | title must be a string
                    {"title":" "}      | title must not be blank
                    {"title":"abcd"}   | title must be at most 3
                    {"title":"\\ud800"} | title contains a lone surrogate
                    """)
    void aBadBodyIsRefusedWithItsCause(String body, String cause) {
        assertThat(api.post("/echo", body).refused(400)).contains(cause);
    }

    @Test
    void deepNestingIsRefused() {
        assertThat(api.post("/echo", "[".repeat(100_000)).refused(400)).contains("nesting");
    }

    @Test
    void aParameterOutOfRangeIsRefusedByName() {
        for (String size : List.of("0", "101", "-1", "1.5", "9999999999999999999")) {
            assertThat(api.get("/page?size=" + size).refused(400)).startsWith("size must be");
        }
    }

    @Test
    void aBrokenEscapeInTheQueryIsRefusedRatherThanIgnored() throws Exception {
        for (String value : List.of("%zz", "5%", "%ff")) {
            assertThat(raw("GET /page?size=" + value, "\r\n")).contains(" 400 ", "percent-encoded UTF-8");
        }
    }

    @Test
    void theQueryIsReadAlikeWhateverCharsetTheBodyClaims() {
        assertThat(api.with("Content-Type", "application/json; charset=none")
                        .get("/page?size=7")
                        .text())
                .isEqualTo("7");
    }

    @Test
    void anUnknownRouteOrMethodIsAProblemToo() {
        assertThat(api.get("/nowhere").refused(404)).contains("/nowhere");
        ApiClient.Reply wrongMethod = api.delete("/echo");
        assertThat(wrongMethod.refused(405)).isEqualTo("This path takes only POST.");
        assertThat(wrongMethod.header("Allow")).isEqualTo("POST");
    }

    @Test
    void aHeadRequestGetsTheStatusOfTheGetAndNoBody() throws Exception {
        assertThat(raw("HEAD /page?size=0", "\r\n"))
                .contains(" 400 ", Problem.CONTENT_TYPE)
                .endsWith("\r\n\r\n");
        assertThat(raw("HEAD /page", "\r\n"))
                .contains(" 200 ", "application/json")
                .endsWith("\r\n\r\n");
    }

    @Test
    void aBodyOfVeryManyValuesIsRefusedBeforeItFillsTheHeap() {
        String body = "{\"title\":\"a\",\"more\":[" + "{},".repeat(300_000) + "{}]}";

        assertThat(api.post("/echo", body).refused(400)).contains("Token count");
    }

    @Test
    void aLongAnswerThatFailsHalfWayIsCutOffRatherThanCompleted() {
        assertThatThrownBy(() -> api.get("/long?size=3")).isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void aLongAnswerThatFailsBeforeAnyOfItIsSentIsAProblem() {
        assertThat(api.get("/long?size=1").refused(503)).isEqualTo("Gone away.");
    }

    @Test
    void anOutageThatShowsOnlyInASuppressedExceptionIsA503() {
        assertThat(api.get("/closed-statement").refused(503)).contains("MySQL");
    }

    @Test
    void anOversizedBodyIsRefusedWithOrWithoutAStatedLength() throws Exception {
        int size = JsonBody.MAX_BYTES + 1;

        assertThat(raw("POST /echo", "Content-Length: " + size + "\r\n\r\n{")).contains(" 413 ", "larger than 1 MB");
        assertThat(raw(
                        "POST /echo",
                        "Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n".formatted(size, " ".repeat(size))))
                .contains(" 413 ", "larger than 1 MB");
    }

    @Test
    void aClientThatSendsAllOfAnOversizedBodyFirstStillGetsTheAnswer() throws Exception {
        int size = 20 << 20;

        assertThat(raw("POST /echo", "Content-Length: " + size + "\r\n\r\n" + " ".repeat(size)))
                .contains(" 413 ");
    }

    @Test
    void aRequestThatJettyCannotParseIsAProblemToo() throws Exception {
        assertThat(raw("GET /%zz", "\r\n")).contains(" 400 ", Problem.CONTENT_TYPE, "\"detail\"");
    }

    @Test
    void aRunningRequestFinishesBeforeTheServerStops() {
        CompletableFuture<Void> entered = new CompletableFuture<>();
        CompletableFuture<String> answer = new CompletableFuture<>();
        TestApi slow = new TestApi(router -> router.get("/slow", request -> {
            entered.complete(null);
            request.result(answer.join());
        }));
        ApiClient client = slow.anonymous();
        CompletableFuture<ApiClient.Reply> running = CompletableFuture.supplyAsync(() -> client.get("/slow"));
        entered.join();

        new Thread(slow::close).start();
        await().until(() -> client.get("/other").status() == 503);
        answer.complete("done");

        assertThat(running.join().text()).isEqualTo("done");
    }

    private String raw(String requestLine, String rest) throws Exception {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), api.base().getPort())) {
            String request = requestLine + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + rest;
            socket.getOutputStream().write(request.getBytes(US_ASCII));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), US_ASCII);
        }
    }
}

package dev.hotboard.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpHeaders;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;

/** A webhook's receiver on loopback, which notes every request. */
public final class Receiver implements AutoCloseable {
    /** The status of a receiver that never answers. */
    public static final int SILENT = 0;

    public record Request(String path, HttpHeaders headers, String body) {
        public String header(String name) {
            return headers.firstValue(name).orElseThrow();
        }

        public JsonNode json() {
            return new ApiClient.Reply(200, headers, body).json();
        }
    }

    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private final HttpServer server;
    private volatile int status = 204;

    public Receiver() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::take);
        server.start();
    }

    /** Makes a webhook on a board of its own, and waits for the call about a new article there. */
    public static void assertIsCalledBy(TestNode hotboard) throws IOException {
        String board = UUID.randomUUID().toString();
        try (Receiver receiver = new Receiver()) {
            Map<String, Object> webhook = Map.of("url", receiver.url(), "ranking", "daily", "top", 1, "boardId", board);
            String id = hotboard.admin()
                    .post("/api/admin/webhooks", webhook)
                    .expect(201)
                    .get("id")
                    .asText();
            hotboard.ingest()
                    .post("/api/events", LikedArticle.events(board, board))
                    .expect(202);
            receiver.awaitArticles(board);
            assertThat(hotboard.admin().delete("/api/admin/webhooks/" + id).status())
                    .isEqualTo(204);
        }
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/hook";
    }

    /** A redirect leads to another path of this receiver. */
    public void answerWith(int next) {
        status = next;
    }

    public List<Request> requests() {
        return List.copyOf(requests);
    }

    public List<Request> awaitRequests(int atLeast) {
        return await().atMost(TestNode.PATIENCE).until(this::requests, all -> all.size() >= atLeast);
    }

    /** The article of each request so far. */
    public List<String> articles() {
        return requests.stream()
                .map(request -> request.json().at("/data/article/id").asText())
                .toList();
    }

    /** Calls come in order, so one that is wrongly made before the last of these fails this at once. */
    public void awaitArticles(String... expected) {
        awaitRequests(expected.length);
        assertThat(articles()).containsExactly(expected);
    }

    private void take(HttpExchange exchange) throws IOException {
        int answer = status;
        requests.add(new Request(
                exchange.getRequestURI().getPath(),
                HttpHeaders.of(exchange.getRequestHeaders(), (name, value) -> true),
                new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
        if (answer != SILENT) {
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(answer, -1);
            exchange.close();
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

package dev.hotboard.app.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The public API, as anybody or as the bearer of one token. */
final class DemoClient {
    private static final String JSON = "application/json";
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** An answer with an error status. */
    static final class Refusal extends IOException {
        private static final long serialVersionUID = 1;

        private final int status;

        Refusal(int status, String message) {
            super(message);
            this.status = status;
        }

        int status() {
            return status;
        }
    }

    private final HttpClient http;
    private final URI address;
    private final @Nullable String token;

    DemoClient(URI address) {
        this(HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build(), address, null);
    }

    private DemoClient(HttpClient http, URI address, @Nullable String token) {
        this.http = http;
        this.address = address;
        this.token = token;
    }

    DemoClient bearing(String accessToken) {
        return new DemoClient(http, address, accessToken);
    }

    JsonNode call(String method, String path) throws IOException, InterruptedException {
        return send(method, path, JSON, BodyPublishers.noBody());
    }

    JsonNode call(String method, String path, Object body) throws IOException, InterruptedException {
        return send(method, path, JSON, BodyPublishers.ofByteArray(Json.bytes(body)));
    }

    JsonNode putYaml(String path, byte[] body) throws IOException, InterruptedException {
        return send("PUT", path, "application/yaml", BodyPublishers.ofByteArray(body));
    }

    private JsonNode send(String method, String path, String type, BodyPublisher body)
            throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(address.resolve(path))
                .timeout(TIMEOUT)
                .header("Content-Type", type)
                .method(method, body);
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        HttpResponse<byte[]> response = http.send(request.build(), BodyHandlers.ofByteArray());
        JsonNode answer = Json.MAPPER.readTree(response.body());
        if (response.statusCode() >= 400) {
            throw new Refusal(
                    response.statusCode(),
                    method + " " + path + ": " + answer.path("detail").asText());
        }
        return answer;
    }
}

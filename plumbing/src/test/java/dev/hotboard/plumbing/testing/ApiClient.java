package dev.hotboard.plumbing.testing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Calls a server under test. A body is sent as it is if it is a string or bytes, and as JSON otherwise. */
public record ApiClient(URI base, Map<String, String> headers) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Reply(int status, HttpHeaders headers, String text) {
        public JsonNode json() {
            try {
                return Json.MAPPER.readTree(text);
            } catch (IOException notJson) {
                throw new AssertionError("not JSON: " + text, notJson);
            }
        }

        /** The body, after asserting the status. */
        public JsonNode expect(int expected) {
            if (status != expected) {
                throw new AssertionError("expected " + expected + ", got " + status + ": " + text);
            }
            return json();
        }

        /** The problem's detail, after asserting the status and the content type. */
        public String refused(int expected) {
            JsonNode problem = expect(expected);
            if (!header("Content-Type").contains("problem+json")) {
                throw new AssertionError("not a problem response: " + text);
            }
            return problem.get("detail").asText();
        }

        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }
    }

    public static ApiClient onPort(int port) {
        return new ApiClient(URI.create("http://127.0.0.1:" + port), Map.of());
    }

    public ApiClient with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new ApiClient(base, more);
    }

    public ApiClient bearing(String token) {
        return with("Authorization", "Bearer " + token);
    }

    public Reply get(String path) {
        return call("GET", path, "");
    }

    public Reply post(String path) {
        return call("POST", path, "");
    }

    public Reply post(String path, Object body) {
        return call("POST", path, body);
    }

    public Reply put(String path, Object body) {
        return call("PUT", path, body);
    }

    public Reply delete(String path) {
        return call("DELETE", path, "");
    }

    public Reply call(String method, String path, Object body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(base.resolve(path))
                .timeout(Duration.ofSeconds(60))
                .method(
                        method,
                        body instanceof String text
                                ? BodyPublishers.ofString(text)
                                : BodyPublishers.ofByteArray(body instanceof byte[] raw ? raw : Json.bytes(body)));
        headers.forEach(request::header);
        try {
            HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), response.headers(), response.body());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }
}

package dev.hotboard.app.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.net.ServerUrl;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.Objects;

/** Sets and reads the rules over HTTP. A refusal is a {@link StartupException}; what may pass is an {@link IOException}. */
final class RulesClient {
    private static final int CONNECT_TIMEOUT_MS = 5_000;
    private static final int ANSWER_TIMEOUT_MS = 20_000;

    /** @param progress from 0 to 1, of counting the history under the latest version */
    record Status(long version, long servedVersion, double progress, JsonNode rules) {
        String describe() {
            return servedVersion == version
                    ? "Version " + version + " is served."
                    : "Version " + version + ": " + (int) (100 * progress) + "% of the history is counted.";
        }
    }

    private final URI api;
    private final String token;

    RulesClient(Settings settings) {
        this.api = settings.get(SettingsCatalog.URL);
        this.token = settings.get(SettingsCatalog.ADMIN_TOKEN);
    }

    /** Returns their version, which is the current one if they are in force already. */
    long put(byte[] rules) throws IOException {
        HttpURLConnection request = open();
        request.setRequestMethod("PUT");
        request.setRequestProperty("Content-Type", "application/yaml");
        request.setDoOutput(true);
        try (OutputStream body = request.getOutputStream()) {
            body.write(rules);
        }
        return answerTo(request).path("version").asLong();
    }

    Status status() throws IOException {
        JsonNode answer = answerTo(open());
        return new Status(
                answer.path("version").asLong(),
                answer.path("servedVersion").asLong(),
                answer.path("progress").asDouble(),
                answer.path("rules"));
    }

    StartupException noAnswer(IOException failure, String consequence) {
        return new StartupException(
                "No answer from " + SettingsCatalog.URL.name() + " (" + new ServerUrl(api) + "): "
                        + Causes.summary(failure) + consequence,
                failure);
    }

    private HttpURLConnection open() throws IOException {
        URI address = URI.create(api.toString().replaceAll("/+$", "") + "/api/admin/rules");
        HttpURLConnection request = (HttpURLConnection) address.toURL().openConnection();
        request.setConnectTimeout(CONNECT_TIMEOUT_MS);
        request.setReadTimeout(ANSWER_TIMEOUT_MS);
        request.setInstanceFollowRedirects(false);
        request.setRequestProperty("Accept", "application/json");
        request.setRequestProperty("Authorization", "Bearer " + token);
        return request;
    }

    private static JsonNode answerTo(HttpURLConnection request) throws IOException {
        int status = request.getResponseCode();
        String type = Objects.toString(request.getContentType());
        boolean failed = status >= HttpURLConnection.HTTP_BAD_REQUEST;
        try (InputStream body = failed ? request.getErrorStream() : request.getInputStream()) {
            JsonNode answer =
                    body != null && type.contains("json") ? Json.MAPPER.readTree(body) : MissingNode.getInstance();
            if (!answer.has(failed ? "detail" : "version")) {
                throw new IOException("the answer is HTTP " + status + " with " + type + ", and not Hotboard's");
            }
            if (status >= HttpURLConnection.HTTP_INTERNAL_ERROR) {
                throw new IOException(answer.path("detail").asText());
            }
            if (failed) {
                throw new StartupException(
                        "Hotboard refused the request: " + answer.path("detail").asText());
            }
            return answer;
        }
    }
}

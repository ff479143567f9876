package dev.hotboard.app.top;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.net.ServerUrl;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one list over HTTP. A refusal is a {@link StartupException}; what may pass is an {@link IOException}. */
final class RankingClient {
    private static final int CONNECT_TIMEOUT_MS = 5_000;

    /** Longer than two of the stream's heartbeats. */
    private static final int SILENCE_TIMEOUT_MS = 40_000;

    private static final String DATA = "data:";

    /** Takes a list's JSON, and returns whether it wants the next. */
    interface Listener {
        boolean accept(String list) throws IOException;
    }

    private final URI api;
    private final Optional<String> token;
    private final String path;
    private final String query;

    /** @param parameters those of the query; a null is left out */
    RankingClient(Settings settings, String ranking, Map<String, @Nullable String> parameters) {
        this.api = settings.get(SettingsCatalog.URL);
        this.token = settings.find(SettingsCatalog.READ_TOKEN);
        this.path = "/api/rankings/" + encode(ranking);
        this.query = parameters.entrySet().stream()
                .filter(parameter -> parameter.getValue() != null)
                .map(parameter -> parameter.getKey() + "=" + encode(parameter.getValue()))
                .collect(Collectors.joining("&", "?", ""));
    }

    String fetch() throws IOException {
        try (InputStream body = open("", "application/json")) {
            return new String(body.readAllBytes(), UTF_8);
        }
    }

    /** Returns only when the listener has had enough. */
    void follow(Listener listener) throws IOException {
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(open("/stream", "text/event-stream"), UTF_8))) {
            String list = null;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith(DATA)) {
                    list = line.substring(DATA.length()).strip();
                } else if (line.isEmpty() && list != null) {
                    if (!listener.accept(list)) {
                        return;
                    }
                    list = null;
                }
            }
        }
        throw new EOFException("the server ended the stream");
    }

    StartupException cannotRead(IOException failure) {
        return new StartupException(
                "Cannot read the list from " + SettingsCatalog.URL.name() + " (" + new ServerUrl(api) + "): "
                        + Causes.summary(failure),
                failure);
    }

    private InputStream open(String suffix, String type) throws IOException {
        URI address = URI.create(api.toString().replaceAll("/+$", "") + path + suffix + query);
        HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
        connection.setConnectTimeout(CONNECT_TIMEOUT_MS);
        connection.setReadTimeout(SILENCE_TIMEOUT_MS);
        connection.setRequestProperty("Accept", type);
        token.ifPresent(secret -> connection.setRequestProperty("Authorization", "Bearer " + secret));
        int status = connection.getResponseCode();
        String answered = Objects.toString(connection.getContentType());
        if (status == HttpURLConnection.HTTP_OK && answered.startsWith(type)) {
            return connection.getInputStream();
        }
        try (InputStream problem = connection.getErrorStream()) {
            if (problem == null || !answered.startsWith(Problem.CONTENT_TYPE)) {
                throw new IOException("the answer is HTTP " + status + " with " + answered + ", not a list");
            }
            String detail = Json.MAPPER.readTree(problem).path("detail").asText();
            if (status >= HttpURLConnection.HTTP_INTERNAL_ERROR) {
                throw new IOException(detail);
            }
            throw new StartupException(detail);
        }
    }

    private static String encode(@Nullable String value) {
        return URLEncoder.encode(Objects.toString(value, ""), UTF_8).replace("+", "%20");
    }
}

package dev.hotboard.app.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.localstack.Durability;
import dev.hotboard.localstack.Endpoint;
import dev.hotboard.localstack.MySqlServer;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.Programs;
import dev.hotboard.localstack.Secrets;
import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;

/**
 * What {@link ReleaseCapture} kept of a release.
 *
 * @param captured what was sent to it, and what it answered
 */
record ReleasedSite(Path folder, JsonNode captured) {
    static final String WRITER = "writer";
    static final String READER = "reader";
    static final String PASSWORD = "not a real password";

    static ReleasedSite of(String commit) throws IOException {
        Path folder = Path.of("../releases", commit);
        return new ReleasedSite(
                folder, Json.MAPPER.readTree(folder.resolve("answers.json").toFile()));
    }

    static ApiClient logIn(ApiClient api, String name) {
        JsonNode login = api.post("/api/users/login", Map.of("email", name + "@example.com", "password", PASSWORD))
                .expect(200);
        return api.bearing(login.get("accessToken").asText());
    }

    void unpackInto(Path dataDir) throws IOException, InterruptedException {
        String archive = folder.resolve("data-directory.tar.xz").toString();
        assertThat(new ProcessBuilder("tar", "-xf", archive, "-C", dataDir.toString())
                        .start()
                        .waitFor())
                .isZero();
    }

    /** Notifications go after 30 days, and no setting keeps them longer. */
    static void dateNotificationsToday(Path dataDir) throws SQLException {
        Endpoint endpoint = new Endpoint(Ports.free(), Secrets.generate());
        Programs programs = new Programs(System.getenv(), System.err::println);
        try (MySqlServer mysql = new MySqlServer(dataDir.resolve("mysql"), endpoint, Durability.RELAXED, programs)) {
            mysql.start();
            try (Connection connection = new MySqlAccess(mysql.url(), MySqlServer.USER, mysql.password()).connect()) {
                connection.createStatement().execute("UPDATE hotboard_notices SET created_at = UTC_TIMESTAMP(3)");
            }
        }
    }

    String text(String name) {
        return captured.get(name).asText();
    }
}

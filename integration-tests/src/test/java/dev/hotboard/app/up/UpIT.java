package dev.hotboard.app.up;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.localstack.Ports;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpIT {
    @Test
    void dataSurvivesSigkillAndSigtermAndNoChildIsLeft(@TempDir Path parent) throws IOException {
        Path dataDir = parent.resolve("my board " + "deep".repeat(30));
        int firstPort = Ports.free();
        try (HotboardProcess first = HotboardProcess.run(
                        dataDir, Map.of(), "up", "--port=" + firstPort, "--rules=../examples/rules/lemmy.yaml")
                .awaitOutput("Ctrl-C")) {
            ApiClient firstApi = ApiClient.onPort(firstPort);
            assertThat(firstApi.get("/health/ready").status()).isEqualTo(200);
            assertThat(firstApi.get("/api/rankings/hot").status()).isEqualTo(200);
            assertThat(first.output()).contains("curl " + first.setting("HOTBOARD_URL"));
            assertThat(Files.getPosixFilePermissions(Settings.file(dataDir)))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
            Map<String, String> settings = Settings.readFile(dataDir);
            settings.remove("HOTBOARD_URL");
            String token = signUp(firstApi);
            String article = firstApi.bearing(token)
                    .post("/api/articles", Map.of("title", "Kept 🔥", "content", "Text", "boardId", "1"))
                    .expect(201)
                    .get("id")
                    .asText();
            firstApi.bearing(token)
                    .post("/api/articles/" + article + "/likes/toggle")
                    .expect(200);

            first.kill();
            assertThat(first.survivors()).hasSize(2);

            try (HotboardProcess second = HotboardProcess.up(dataDir, Map.of()).awaitReady()) {
                assertThat(first.survivors()).isEmpty();
                assertThat(Settings.readFile(dataDir)).containsAllEntriesOf(settings);
                awaitTopScore(second.api(), 3);
                assertThat(second.api().get("/api/rankings/hot").status()).isEqualTo(200);
                second.api()
                        .bearing(token)
                        .post("/api/comments", Map.of("articleId", article, "content", "Still here"))
                        .expect(201);

                second.stop();
                assertThat(second.survivors()).isEmpty();
                assertThat(second.output()).contains("Stopped").doesNotContain(settings.get("HOTBOARD_MYSQL_PASSWORD"));
            }
        }
        Map<String, String> refused = Map.of("HOTBOARD_HISTORY_DAYS", "8", "HOTBOARD_RETENTION_DAYS", "9");
        String stored = Files.readString(Settings.file(dataDir));
        try (HotboardProcess attempt = HotboardProcess.up(dataDir, refused)) {
            assertThat(attempt.awaitExit()).isEqualTo(1);
            assertThat(attempt.output()).contains("HOTBOARD_HISTORY_DAYS must be at least");
            assertThat(Settings.file(dataDir)).hasContent(stored);
        }
        int port = Ports.free();
        try (HotboardProcess third = HotboardProcess.run(dataDir, Map.of(), "up", "--demo", "--port", "" + port)
                .awaitOutput("made-up readers")) {
            assertThat(third.setting("HOTBOARD_RETENTION_DAYS")).isEqualTo("14");
            ApiClient api = ApiClient.onPort(port);
            awaitTopScore(api, 5);
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> api.get("/api/rankings/weekly").text().contains("demo-"));

            third.stop();
            assertThat(third.output())
                    .contains("Stopped")
                    .doesNotContain("demo failed", Files.readString(dataDir.resolve("demo-password")));
        }
    }

    @Test
    void aWaitForTheUsersKafkaEndsWithSigtermAndStoresNoSetting(@TempDir Path dataDir) {
        Map<String, String> settings = Map.of(
                "HOTBOARD_MYSQL_URL", "jdbc:mysql://127.0.0.1:1/own",
                "HOTBOARD_MYSQL_USER", "own",
                "HOTBOARD_KAFKA_SERVERS", "127.0.0.1:" + Ports.free());
        try (HotboardProcess up = HotboardProcess.up(dataDir, settings).awaitOutput("Waiting for Kafka")) {
            up.stop();
            assertThat(up.output()).contains("Stopped. The data is in");
            assertThat(up.survivors()).isEmpty();
            assertThat(Settings.file(dataDir)).doesNotExist();
        }
    }

    private static String signUp(ApiClient api) {
        return api.post(
                        "/api/users/signup",
                        Map.of("email", "a@example.com", "password", "long enough", "nickname", "Ann"))
                .expect(201)
                .get("accessToken")
                .asText();
    }

    // The weekly list holds the article on both sides of midnight.
    private static void awaitTopScore(ApiClient api, int score) {
        await().atMost(Duration.ofMinutes(2)).untilAsserted(() -> {
            var top = api.get("/api/rankings/weekly?boardId=1").expect(200).at("/articles/0");
            assertThat(top.path("title").asText()).isEqualTo("Kept 🔥");
            assertThat(top.path("score").asInt()).isEqualTo(score);
        });
    }
}

package dev.hotboard.app.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands, as a site's engineer runs them one after the other. */
class UpWithSourceIT {
    @TempDir
    Path directory;

    private final Forum forum =
            Forum.onPostgres(TestServers.shared()).withTables().withRows(3);
    private final Map<String, String> settings = Map.of(
            "HOTBOARD_SOURCE_PASSWORD", forum.password(),
            "HOTBOARD_KAFKA_SERVERS", TestServers.shared().kafkaServers(),
            "HOTBOARD_TOPIC_PREFIX", "test-" + UUID.randomUUID());

    @Test
    void aSiteIsCheckedRankedAndLeftAsItWas() throws IOException {
        String file = forum.writeFile(directory, Forum.MAPPING.replace("title: title", "title: tilte"))
                .toString();
        assertThat(run(1, "source", "check", file)).contains("\n  title: title\n", "There is 1 fault.");
        assertThat(run(1, "up", "--source", file, "--port", "0")).contains("title: title", "Nothing was started");
        forum.writeFile(directory, Forum.MAPPING);
        String rules =
                Files.writeString(directory.resolve("rules.yaml"), Forum.RULES).toString();
        int port = Ports.free();
        ApiClient api = ApiClient.onPort(port);

        try (HotboardProcess up =
                HotboardProcess.run(data(), settings, "up", "--source", file, "--rules", rules, "--port", "" + port)) {
            up.awaitOutput("Hotboard is ready");
            assertThat(api.get("/api/rankings/every?limit=100").expect(200).get("articles"))
                    .hasSize(90);
            assertThat(api.post(
                                    "/api/users/signup",
                                    Map.of("email", "a@example.org", "password", "correct horse", "nickname", "a"))
                            .refused(404))
                    .contains("no board of its own");
            assertThat(up.handle().descendants().flatMap(child -> child.info().command().stream()))
                    .noneMatch(command -> command.contains("mysql"));
            assertThat(run(0, "audit")).contains("Checked 90 articles: no differences");
            assertThat(run(1, "source", "remove", file)).contains("Stop Hotboard first");
            up.stop();
            assertThat(up.output()).doesNotContain(forum.password(), "WARN", "ERROR");
        }

        assertThat(Settings.file(data())).content().doesNotContain(forum.password());
        assertThat(run(0, "source", "remove", file))
                .contains("Dropped the replication slot", "Dropped the publication");
        assertThat(
                        forum.rows(
                                "SELECT 1 FROM pg_replication_slots WHERE database = current_database() UNION SELECT 1 FROM pg_publication"))
                .isEmpty();
    }

    private Path data() {
        return directory.resolve("data");
    }

    private String run(int status, String... arguments) {
        try (HotboardProcess command = HotboardProcess.run(data(), settings, arguments)) {
            assertThat(command.awaitExit()).as(command::output).isEqualTo(status);
            return command.output();
        }
    }
}

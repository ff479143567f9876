package dev.hotboard.app.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.PostgresAccess;
import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the page's section on PostgreSQL, beside Hotboard's own board. */
class PostgresOutboxPageIT {
    @Test
    void bothOutboxesAreRelayedByTheirFastPaths(@TempDir Path directory) throws IOException {
        ExamplePage page = new ExamplePage(directory);
        PostgresAccess owner = TestServers.shared().newPostgresDatabase();
        Jdbi forum = Jdbi.create(owner.url(), owner.user(), owner.password());
        String user = "relay_" + Long.toHexString(System.nanoTime());
        String tables = Files.readString(Path.of("../outbox-cdc/src/main/resources/db/postgres/outbox/V1__outbox.sql"));
        forum.useHandle(
                sql -> sql.createScript(tables + page.block("CREATE ROLE").replaceAll("hotboard_relay\\b", user))
                        .execute());
        Map<String, String> settings = TestNode.installation(TestServers.shared());
        settings.putAll(Map.of(
                "HOTBOARD_OUTBOX_URL",
                owner.url(),
                "HOTBOARD_OUTBOX_USER",
                user,
                "HOTBOARD_OUTBOX_PASSWORD",
                "your-password"));

        try (TestNode hotboard = TestNode.start(settings, directory, "all")) {
            forum.useHandle(sql -> sql.execute(page.block("json_build_object")));
            String own = hotboard.newArticle("own");

            await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
                hotboard.api().get("/api/articles/48/score").expect(200);
                hotboard.api().get("/api/articles/" + own + "/score").expect(200);
                assertThat(hotboard.admin().get("/metrics").text())
                        .contains("hotboard_site_relay_tail_streaming 1.0", "hotboard_relay_tail_streaming 1.0");
            });
            assertThat(hotboard.api()
                            .get("/health/ready")
                            .json()
                            .at("/parts/site.relay/detail")
                            .asText())
                    .isEqualTo("streaming the WAL");
        }
    }
}

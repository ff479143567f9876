package dev.hotboard.app.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.MovableClock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Steps the demo by hand, on a clock of the test's own. UpIT starts it with {@code --demo}. */
class DemoIT {
    private final MovableClock clock = new MovableClock(Instant.now());

    @TempDir
    private Path dataDir;

    @AutoClose
    private TestNode hotboard;

    private ApiClient api;

    @Test
    void labelledReadersReorderTheListAndGoOnAfterARestartWithTheSameAccounts() throws Exception {
        hotboard = TestNode.start(
                TestNode.installation(TestServers.shared()), dataDir, "write", "relay", "ranker", "query");
        api = hotboard.api();
        Demo first = newDemo();
        tickUntil(first, () -> listed().size() == 10);
        List<String> order = listed();
        tickUntil(first, () -> !listed().equals(order));

        tickUntil(first, () -> articles().size() == Authors.ENOUGH_FOR_A_DAY);
        clock.advance(Duration.ofMinutes(3));
        tickUntil(first, () -> articles().size() == Authors.ENOUGH_FOR_A_DAY + 1);
        assertThat(articles()).allSatisfy(article -> {
            assertThat(article.at("/writer/nickname").asText()).endsWith("(made-up reader)");
            assertThat(article.get("content").asText()).contains("made up");
            assertThat(article.get("boardId").asText()).startsWith("demo-");
        });
        Path password = dataDir.resolve("demo-password");
        assertThat(Files.getPosixFilePermissions(password)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        String firstPassword = Files.readString(password);

        int before = comments();
        tickUntil(newDemo(), () -> comments() >= before + 5);
        assertThat(password).hasContent(firstPassword);
    }

    private Demo newDemo() {
        return new Demo(api.base(), dataDir, clock.withZone(hotboard.settings().get(SettingsCatalog.ZONE)));
    }

    private static void tickUntil(Demo demo, BooleanSupplier condition) {
        await().atMost(TestNode.PATIENCE).pollInterval(Duration.ofMillis(20)).until(() -> {
            demo.tick();
            return condition.getAsBoolean();
        });
    }

    private JsonNode articles() {
        return api.get("/api/articles?size=100").expect(200).get("articles");
    }

    private List<String> listed() {
        return api.get("/api/rankings/daily").expect(200).findValuesAsText("id");
    }

    private int comments() {
        return articles().findValues("commentCount").stream()
                .mapToInt(JsonNode::asInt)
                .sum();
    }
}

package dev.hotboard.app.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoIT {
    private final Map<String, String> settings = TestNode.installation(TestServers.shared());
    private final int port = Ports.free();
    private final ApiClient api = ApiClient.onPort(port);

    @TempDir
    private Path dataDir;

    @Test
    void labelledReadersReorderTheListAndGoOnAfterARestartWithTheSameAccounts() throws IOException {
        Path password = dataDir.resolve("demo-password");
        String firstPassword;
        try (HotboardProcess first = up()) {
            await().atMost(TestNode.PATIENCE)
                    .untilAsserted(() -> assertThat(listed()).as(first::output).hasSize(10));
            awaitNewOrder();

            assertThat(api.get("/api/articles").expect(200).get("articles"))
                    .isNotEmpty()
                    .allSatisfy(article -> {
                        assertThat(article.at("/writer/nickname").asText()).endsWith("(made-up reader)");
                        assertThat(article.get("content").asText()).contains("made up");
                        assertThat(article.get("boardId").asText()).startsWith("demo-");
                    });
            assertThat(Files.getPosixFilePermissions(password)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
            firstPassword = Files.readString(password);
            first.stop();
            assertThat(first.output()).contains("Stopped").doesNotContain("demo failed", firstPassword);
        }
        try (HotboardProcess second = up()) {
            int before = comments();
            await().atMost(TestNode.PATIENCE).until(() -> comments() >= before + 5);

            assertThat(password).hasContent(firstPassword);
            assertThat(second.output()).doesNotContain("demo failed");
        }
    }

    private HotboardProcess up() {
        return HotboardProcess.run(dataDir, settings, "up", "--demo", "--port", Integer.toString(port))
                .awaitOutput("made-up readers");
    }

    private void awaitNewOrder() {
        List<String> before = listed();
        await().atMost(TestNode.PATIENCE).until(() -> !listed().equals(before));
    }

    private List<String> listed() {
        return api.get("/api/rankings/daily").expect(200).findValuesAsText("id");
    }

    private int comments() {
        return api.get("/api/articles?size=100").expect(200).findValues("commentCount").stream()
                .mapToInt(JsonNode::asInt)
                .sum();
    }
}

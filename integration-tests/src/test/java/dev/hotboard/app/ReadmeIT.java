package dev.hotboard.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeIT {
    @Test
    void theWalkThroughPutsAnArticleOnTheList(@TempDir Path dataDir) throws Exception {
        MatchResult blocks = Pattern.compile("## Try it\n.*?```sh\n(.*?)```.*?```json\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../README.md")))
                .results()
                .findFirst()
                .orElseThrow();
        try (TestNode hotboard = TestNode.start(TestNode.installation(TestServers.shared()), dataDir, "all")) {
            String script =
                    blocks.group(1).replace(":8080", ":" + hotboard.node().port());

            Process shell = new ProcessBuilder("sh", "-e", "-c", script)
                    .redirectErrorStream(true)
                    .start();
            String output = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

            assertThat(shell.waitFor()).as(output).isZero();
            assertThat(output).contains("\"isLiked\":true", "\"ranking\":\"daily\"");
            await().atMost(TestNode.PATIENCE)
                    .untilAsserted(() -> assertThat(withoutIdsAndTimes(
                                    hotboard.api().get("/api/rankings/daily").text()))
                            .isEqualTo(withoutIdsAndTimes(blocks.group(2))));
        }
    }

    private static String withoutIdsAndTimes(String json) {
        return json.replaceAll("\\s", "").replaceAll("\"(id|writerId|date|createdAt)\":\"[^\"]*\"", "$1");
    }
}

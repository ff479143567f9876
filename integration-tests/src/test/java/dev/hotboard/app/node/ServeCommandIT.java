package dev.hotboard.app.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.testing.HotboardProcess;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeCommandIT {
    @ParameterizedTest
    @CsvSource({
        "gateway, HOTBOARD_JWT_SECRET",
        "write, HOTBOARD_JWT_SECRET",
        "write, HOTBOARD_ADMIN_TOKEN",
        "query, HOTBOARD_INGEST_TOKEN"
    })
    void aRoleDoesNotStartWithoutASecretThatItNeeds(String role, String missing, @TempDir Path dataDir) {
        String secret = "0123456789abcdef".repeat(2);
        Map<String, String> settings = new HashMap<>(
                Map.of("HOTBOARD_JWT_SECRET", secret, "HOTBOARD_ADMIN_TOKEN", secret, "HOTBOARD_INGEST_TOKEN", secret));
        settings.remove(missing);

        try (HotboardProcess serve = HotboardProcess.serve(dataDir, settings, role)) {
            assertThat(serve.awaitExit()).isEqualTo(1);
            assertThat(serve.output()).hasLineCount(1).contains(missing).doesNotContain(secret);
        }
    }
}

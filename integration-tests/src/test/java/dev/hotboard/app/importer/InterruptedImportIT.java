package dev.hotboard.app.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InterruptedImportIT {
    private static final Duration LIMIT = Duration.ofMinutes(3);

    @TempDir
    Path directory;

    @Test
    void aSignalRemovesTheTemporaryFiles() {
        try (HotboardProcess run = importFrom("-", Map.of(), "--dry-run")) {
            awaitSort();
            run.stop();
            assertThat(directory).isEmptyDirectory();
        }
    }

    @Test
    void losingKafkaTellsHowFarTheImportGot(@TempDir Path inputs) throws IOException {
        Path pipe = inputs.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString())
                        .start()
                        .onExit()
                        .join()
                        .exitValue())
                .isZero();
        try (TestServers servers = TestServers.dedicated();
                HotboardProcess run = importFrom(
                        pipe.toString(),
                        Map.of("HOTBOARD_KAFKA_SERVERS", servers.kafkaServers(), "HOTBOARD_KAFKA_MAX_BLOCK_MS", "500"),
                        "--type=ARTICLE_LIKED")) {
            // Opened for reading too, so that opening it cannot wait for a process that has died.
            try (RandomAccessFile rows = new RandomAccessFile(pipe.toFile(), "rw")) {
                awaitSort();
                servers.kafka().stop();
                rows.writeBytes("articleId,occurredAt\n7," + Instant.now() + "\n");
            }
            assertThat(run.awaitExit()).isEqualTo(1);
            assertThat(run.output()).contains("HOTBOARD_KAFKA_SERVERS", "confirmed 0 of 1 events", "again is safe");
            assertThat(directory).isEmptyDirectory();
        }
    }

    private HotboardProcess importFrom(String file, Map<String, String> settings, String option) {
        return HotboardProcess.run(directory, settings, "import", file, option, "--temp-dir=" + directory);
    }

    private void awaitSort() {
        await().atMost(LIMIT)
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(directory).isDirectoryRecursivelyContaining("glob:**/CURRENT"));
    }
}

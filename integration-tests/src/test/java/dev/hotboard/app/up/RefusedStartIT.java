package dev.hotboard.app.up;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.testing.HotboardProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefusedStartIT {
    @TempDir
    Path dataDir;

    @Test
    void aBusyPortIsNamed() throws IOException {
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = Integer.toString(busy.getLocalPort());

            assertRefused(HotboardProcess.run(dataDir, Map.of(), "up", "--port", port), "Port " + port);
        }
    }

    @Test
    void aWrongSettingIsNamed() {
        assertRefused(HotboardProcess.up(dataDir, Map.of("HOTBOARD_TOP_SIZE", "101")), "HOTBOARD_TOP_SIZE");
    }

    @Test
    void aMySqlUrlNeedsItsUser() {
        Map<String, String> settings = Map.of("HOTBOARD_MYSQL_URL", "jdbc:mysql://127.0.0.1:1/own");

        assertRefused(HotboardProcess.up(dataDir, settings), "HOTBOARD_MYSQL_USER");
    }

    @Test
    void aDirectoryFromALaterReleaseIsLeftAlone() throws IOException {
        Files.writeString(dataDir.resolve("format"), "2\n");

        assertRefused(HotboardProcess.up(dataDir, Map.of()), "has format");
    }

    @Test
    void aFileIsNoDataDirectory() throws IOException {
        assertRefused(HotboardProcess.up(Files.createFile(dataDir.resolve("file")), Map.of()), "data directory");
    }

    private void assertRefused(HotboardProcess up, String cause) {
        try (up) {
            assertThat(up.awaitExit()).isEqualTo(1);
            assertThat(up.output()).hasLineCount(1).contains(cause);
            assertThat(dataDir.resolve("mysql")).doesNotExist();
        }
    }
}

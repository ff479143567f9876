package dev.hotboard.localstack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EndpointsTest {
    @Test
    void onlyAPortThatIsTakenChanges(@TempDir Path directory) throws IOException {
        Path file = directory.resolve("servers.properties");
        Endpoints first = Endpoints.renew(file);

        try (ServerSocket taken = new ServerSocket(first.redis().port(), 1, InetAddress.getLoopbackAddress())) {
            Endpoints second = Endpoints.renew(file);

            assertThat(second.redis().port()).isNotEqualTo(taken.getLocalPort());
            assertThat(second.redis().password()).isEqualTo(first.redis().password());
            assertThat(second.mysql()).isEqualTo(first.mysql());
            assertThat(second.kafkaPort()).isEqualTo(first.kafkaPort());
        }
    }
}

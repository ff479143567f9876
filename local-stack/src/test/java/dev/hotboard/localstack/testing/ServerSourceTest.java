package dev.hotboard.localstack.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ServerSourceTest {
    @Test
    void theSettingChoosesWithoutAskingDocker() {
        assertThat(ServerSource.chosen("local")).isInstanceOf(ProcessSource.class);
        assertThat(ServerSource.chosen("containers")).isInstanceOf(ContainerSource.class);
        assertThatThrownBy(() -> ServerSource.chosen("lokal")).hasMessageContaining(ServerSource.SETTING);
    }

    @Test
    void theTestsBrokerIsTheComposeFiles() {
        assertThat(Path.of("../docker/compose.yaml")).content().contains("image: " + ContainerSource.KAFKA_IMAGE);
    }
}

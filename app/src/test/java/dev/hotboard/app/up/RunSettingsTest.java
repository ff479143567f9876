package dev.hotboard.app.up;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.localstack.LocalStack;
import dev.hotboard.localstack.Programs;
import dev.hotboard.localstack.Server;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunSettingsTest {
    private static final Map<String, String> USERS_SERVERS = Map.of(
            "HOTBOARD_MYSQL_URL", "jdbc:mysql://127.0.0.1:1/own",
            "HOTBOARD_MYSQL_USER", "own",
            "HOTBOARD_MYSQL_PASSWORD", "own password",
            "HOTBOARD_KAFKA_SERVERS", "127.0.0.1:1",
            "HOTBOARD_KAFKA_SECURITY_PROTOCOL", "SSL");

    @TempDir
    Path dataDir;

    private final List<String> notices = new ArrayList<>();
    private List<String> started;

    @Test
    void aSettingHoldsUntilItIsChangedOrEmptied() {
        Map<String, String> given = Map.of(
                "HOTBOARD_UNRANKED_BOARDS", "staff",
                "HOTBOARD_TOP_SIZE", "25",
                "HOTBOARD_CORS_ORIGINS", "https://example.com",
                "HOTBOARD_KAFKA_TRANSACTION_TIMEOUT_MS", "60000");
        Map<String, String> first = start(given);

        assertThat(start(Map.of())).containsAllEntriesOf(given).isEqualTo(first);
        assertThat(notices).isEmpty();
        assertThat(started).containsExactly("MySQL", "Redis", "Kafka");

        start(Map.of("HOTBOARD_TOP_SIZE", "", "HOTBOARD_CORS_ORIGINS", " ", "HOTBOARD_UNRANKED_BOARDS", "staff,spam"));
        assertThat(start(Map.of()))
                .containsEntry("HOTBOARD_TOP_SIZE", "10")
                .containsEntry("HOTBOARD_UNRANKED_BOARDS", "staff,spam")
                .doesNotContainKey("HOTBOARD_CORS_ORIGINS");
        assertThat(notices).hasSize(2).contains("HOTBOARD_TOP_SIZE was \"25\" at the last start and is now \"10\"");
    }

    @Test
    void anEmptySecretKeepsTheStoredOne() {
        String secret = start(Map.of()).get("HOTBOARD_JWT_SECRET");
        assertThat(start(Map.of("HOTBOARD_JWT_SECRET", ""))).containsEntry("HOTBOARD_JWT_SECRET", secret);
    }

    @Test
    void theUsersServersHoldAndTheirLoginsGoWithThem() {
        start(USERS_SERVERS);
        assertThat(start(Map.of())).containsAllEntriesOf(USERS_SERVERS);
        assertThat(started).containsExactly("Redis");

        assertThat(start(Map.of("HOTBOARD_MYSQL_URL", "", "HOTBOARD_KAFKA_SERVERS", "")))
                .containsEntry("HOTBOARD_MYSQL_USER", "hotboard")
                .doesNotContainKey("HOTBOARD_KAFKA_SECURITY_PROTOCOL");
        assertThat(started).containsExactly("MySQL", "Redis", "Kafka");
    }

    @Test
    void theDirectorysOwnLoginIsNotLentToAnotherMySql() {
        start(Map.of());
        assertThatThrownBy(() -> start(Map.of("HOTBOARD_MYSQL_URL", "jdbc:mysql://127.0.0.1:1/own")))
                .hasMessageContaining("HOTBOARD_MYSQL_USER");
    }

    @Test
    void aSourceIsRememberedWithoutItsPasswordAndNeedsNoMySql() {
        start(Map.of("HOTBOARD_SOURCE", "forum.yaml", "HOTBOARD_SOURCE_PASSWORD", "the site's"));

        assertThat(Settings.file(dataDir)).content().doesNotContain("the site's", "MYSQL");
        assertThat(start(Map.of()))
                .containsEntry(
                        "HOTBOARD_SOURCE",
                        Path.of("forum.yaml").toAbsolutePath().toString());
        assertThat(started).containsExactly("Redis", "Kafka");
    }

    @Test
    void aSourcesDirectoryTakesNoBoard() {
        start(Map.of("HOTBOARD_SOURCE", "forum.yaml"));

        assertThatThrownBy(() -> start(Map.of("HOTBOARD_SOURCE", ""))).hasMessageContaining("the lists of a source");
    }

    @Test
    void aBoardsDirectoryTakesNoSource() {
        start(Map.of());

        assertThatThrownBy(() -> start(Map.of("HOTBOARD_SOURCE", "forum.yaml")))
                .hasMessageContaining("belongs to Hotboard's own board");
    }

    private Map<String, String> start(Map<String, String> environment) {
        EnvFile env = new EnvFile(dataDir, notices::add);
        try (LocalStack stack = new LocalStack(dataDir, new Programs(Map.of(), notices::add))) {
            RunSettings settings = new RunSettings(environment);
            settings.followSource(env.read());
            started = settings.follow(env.read(), stack, notices::add).stream()
                    .map(Server::name)
                    .toList();
            env.write(settings.values());
            return env.read();
        }
    }
}

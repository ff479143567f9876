package dev.hotboard.app.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.plumbing.health.StartupException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @Test
    void theSettingsPageListsExactlyWhatTheCodeDefines() throws Exception {
        List<String> documented = Files.readAllLines(Path.of("../docs/settings.md")).stream()
                .filter(line -> line.startsWith("| `HOTBOARD_"))
                .toList();

        assertThat(documented)
                .containsExactlyInAnyOrderElementsOf(
                        SettingsCatalog.all().stream().map(SettingsTest::row).toList());
    }

    @Test
    void theEnvironmentWinsOverTheFileAndAnEmptyValueMeansTheDefault(@TempDir Path dir) throws Exception {
        Files.writeString(
                Settings.file(dir), "HOTBOARD_TOP_SIZE=20\r\n\nHOTBOARD_LIKE_WEIGHT=5\nHOTBOARD_MYSQL_PASSWORD=a=b\n");

        Settings settings = Settings.load(dir, Map.of("HOTBOARD_LIKE_WEIGHT", "7", "HOTBOARD_VIEW_WEIGHT", ""));

        assertThat(settings.get(SettingsCatalog.TOP_SIZE)).isEqualTo(20);
        assertThat(settings.get(SettingsCatalog.LIKE_WEIGHT)).isEqualTo(7);
        assertThat(settings.get(SettingsCatalog.VIEW_WEIGHT)).isEqualTo(1);
        assertThat(settings.get(SettingsCatalog.MYSQL_PASSWORD)).isEqualTo("a=b");
    }

    @ParameterizedTest
    @CsvSource({
        "HOTBOARD_TOP_SIZE, 101",
        "HOTBOARD_RETENTION_DAYS, 7",
        "HOTBOARD_LIKE_WEIGHT, three",
        "HOTBOARD_ZONE, Mars/Olympus",
        "HOTBOARD_HALF_LIFE, 6h",
        "HOTBOARD_TRUSTED_PROXIES, proxy.example",
        "HOTBOARD_CORS_ORIGINS, https://example.com/page",
        "HOTBOARD_KAFKA_SERVERS, nowhere"
    })
    void aWrongValueIsRefusedOnOneLineThatNamesTheSetting(String name, String value) {
        assertThatThrownBy(() -> new Settings(Map.of(name, value)))
                .isInstanceOf(StartupException.class)
                .hasMessageStartingWith(name + " must")
                .hasMessageNotContaining("\n");
    }

    @ParameterizedTest
    @CsvSource({"HOTBOARD_JWT_SECRET, hunter2", "HOTBOARD_REDIS_URL, redis://:hunter2@", "HOTBOARD_MYSQL_URL, hunter2"})
    void aRefusalNeverRepeatsASecret(String name, String value) {
        assertThatThrownBy(() -> new Settings(Map.of(name, value)))
                .hasMessageStartingWith(name)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void theHistoryHasNoLimitOrOneOfAtLeastTheRetention() {
        assertThat(RankingSettings.historyDays(new Settings(Map.of()))).isZero();
        assertThat(RankingSettings.historyDays(new Settings(Map.of("HOTBOARD_HISTORY_DAYS", "14"))))
                .isEqualTo(14);
        assertThatThrownBy(() -> RankingSettings.historyDays(new Settings(Map.of("HOTBOARD_HISTORY_DAYS", "13"))))
                .hasMessage("HOTBOARD_HISTORY_DAYS must be at least HOTBOARD_RETENTION_DAYS (14), not 13.");
    }

    @Test
    void kafkaSettingsPassThroughUnderTheirOwnNames() {
        Settings settings = new Settings(
                Map.of("HOTBOARD_KAFKA_SERVERS", "k:9092", "HOTBOARD_KAFKA_SECURITY_PROTOCOL", "SASL_SSL"));

        assertThat(settings.kafkaClientSettings())
                .isEqualTo(Map.of("bootstrap.servers", "k:9092", "security.protocol", "SASL_SSL"));
    }

    private static String row(Setting<?> setting) {
        boolean hasDefault = setting.fallback() != null && !setting.fallback().isEmpty();
        return "| `%s` | %s | %s |"
                .formatted(setting.name(), hasDefault ? "`" + setting.fallback() + "`" : "none", setting.description());
    }
}

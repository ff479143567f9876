package dev.hotboard.relay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class PrerequisitesTest {
    @Test
    void everyWrongSettingIsNamedAtOnce() {
        assertThat(Prerequisites.settingFaults(
                        Map.of("log_bin", "OFF", "binlog_format", "MIXED", "binlog_row_image", "FULL")))
                .containsExactly(
                        "MySQL's binlog_format is MIXED and must be ROW", "MySQL's log_bin is OFF and must be ON");
    }
}

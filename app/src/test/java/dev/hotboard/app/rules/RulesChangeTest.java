package dev.hotboard.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.http.Json;
import org.junit.jupiter.api.Test;

class RulesChangeTest {
    private final RulesChange change = new RulesChange(2);

    @Test
    void laterRulesOvertakeAChange() {
        assertThat(change.stageAt(status(2, 1, "ours"))).isEqualTo(RulesChange.Stage.COUNTING);
        assertThat(change.stageAt(status(3, 1, "theirs"))).isEqualTo(RulesChange.Stage.OVERTAKEN);
    }

    @Test
    void otherSettingsForTheSameRulesDoNot() {
        assertThat(change.stageAt(status(2, 1, "ours"))).isEqualTo(RulesChange.Stage.COUNTING);
        assertThat(change.stageAt(status(3, 1, "ours"))).isEqualTo(RulesChange.Stage.COUNTING);
        assertThat(change.stageAt(status(3, 3, "ours"))).isEqualTo(RulesChange.Stage.SERVED);
    }

    private static RulesClient.Status status(long version, long served, String rules) {
        return new RulesClient.Status(version, served, 0, Json.MAPPER.valueToTree(rules));
    }
}

package dev.hotboard.ruleslog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.Generation;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;

class RulesStateTest {
    private static final Installation FIRST = new Installation("first", 4, null);
    private static final RulesState SERVING =
            RulesState.EMPTY.afterStart(FIRST, RankingRules.DEFAULT, 0).afterCounting(1);
    private static final byte[] TOP = "rankings: {top: {score: likes, title: 인기}}".getBytes(UTF_8);
    private static final byte[] BEST = "rankings: {best: {score: views}}".getBytes(UTF_8);

    @Test
    void newRulesAreCountedBesideTheServedOnesUntilEveryPartitionHasThem() {
        RulesState counting = SERVING.afterRules(TOP);

        assertThat(counting.generations()).extracting(Generation::version).containsExactly(1L, 2L);
        assertThat(counting.rules()).isEqualTo(TOP);
        assertThat(counting.afterCounting(2).generations())
                .extracting(Generation::version)
                .containsExactly(2L);
    }

    @Test
    void rulesThatWereOvertakenAreNeverServed() {
        RulesState state = SERVING.afterRules(TOP).afterRules(BEST).afterCounting(2);

        assertThat(state.servedVersion()).isEqualTo(1);
        assertThat(state.generations()).extracting(Generation::version).containsExactly(1L, 3L);
    }

    @Test
    void theSameRulesOrSettingsAreNoNewVersionAndOtherSettingsAre() {
        RulesState state = SERVING.afterRules(TOP);

        assertThat(state.afterRules(TOP)
                        .afterStart(FIRST, RankingRules.DEFAULT, 30)
                        .version())
                .isEqualTo(2);
        assertThat(state.afterStart(FIRST, RankingRules.DEFAULT.withZone(ZoneId.of("Asia/Seoul")), 0)
                        .generations()
                        .get(1)
                        .rules())
                .returns("Asia/Seoul", rules -> rules.settings().zone().getId())
                .matches(rules -> rules.rankingNames().contains("top"));
    }

    @Test
    void rulesThatComeBeforeTheFirstRankerWaitForItsSettings() {
        RulesState early = RulesState.EMPTY.afterRules(TOP);

        assertThat(early.generations()).isEmpty();
        assertThat(early.afterStart(FIRST, RankingRules.DEFAULT, 0)
                        .generations()
                        .get(0)
                        .rules()
                        .rankingNames())
                .contains("top");
    }

    @Test
    void ofTwoFirstRankersTheEarlierFixesTheInstallation() {
        assertThat(SERVING.afterStart(new Installation("second", 4, null), RankingRules.DEFAULT, 0)
                        .installation())
                .isEqualTo(FIRST);
    }

    @Test
    void aNewerFormatIsRefused() {
        byte[] stored = new RulesRecord.Counted(7).toBytes();
        assertThat(RulesRecord.read(stored)).isEqualTo(new RulesRecord.Counted(7));

        stored[0]++;

        assertThatThrownBy(() -> RulesRecord.read(stored)).hasMessageContaining("format 3");
    }
}

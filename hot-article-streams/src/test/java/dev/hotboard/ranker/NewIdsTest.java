package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Tally;
import dev.hotboard.ranking.TallyFormat;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NewIdsTest {
    private final Tally tally = new Tally("a", RankingRules.DEFAULT);

    @Test
    void withinATransactionEachIdIsNewOnceHoweverRisingAndLowerOnesMix() {
        NewIds ids = new NewIds();
        Set<String> seen = new HashSet<>();
        Random random = new Random(1);

        for (int step = 1; step <= 2_000; step++) {
            String id = Integer.toString(random.nextBoolean() ? step : random.nextInt(step));
            if (tally.risesTo(id)) {
                ids.addHighest(id);
                assertThat(seen.add(id)).isTrue();
            } else {
                assertThat(ids.addLower(id)).isEqualTo(seen.add(id));
            }
        }
    }

    @Test
    void theHighestIdIsStoredWithTheTally() {
        tally.risesTo("10");

        Tally stored = TallyFormat.read("a", TallyFormat.write(tally), RankingRules.DEFAULT);

        assertThat(stored.risesTo("9")).isFalse();
        assertThat(stored.risesTo("10")).isFalse();
        assertThat(stored.risesTo("11")).isTrue();
    }
}

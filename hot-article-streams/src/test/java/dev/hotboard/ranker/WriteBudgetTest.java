package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class WriteBudgetTest {
    private static final long MB = 1 << 20;

    private final WriteBudget budget = new WriteBudget(100 * MB, 2);

    @Test
    void quickFullWritesRaiseItStepByStepUpToTheHeapsShare() {
        long first = budget.bytes();
        budget.noteWrite(first, Duration.ofMillis(10));
        assertThat(budget.bytes()).isEqualTo(4 * first);
        budget.noteWrite(budget.bytes(), Duration.ofMillis(10));
        assertThat(budget.bytes()).isEqualTo(100 * MB);
    }

    @Test
    void aSlowWriteLowersItToWhatFitsButNeverToNothing() {
        budget.noteWrite(2 * MB, Duration.ofSeconds(3));
        assertThat(budget.bytes()).isEqualTo(MB);
        budget.noteWrite(300, Duration.ofSeconds(10));
        assertThat(budget.bytes()).isGreaterThan(10_000);
    }

    @Test
    void theSmallWritesOfLiveTrafficLeaveItAlone() {
        long first = budget.bytes();
        budget.noteWrite(300, Duration.ofMillis(20));
        assertThat(budget.bytes()).isEqualTo(first);
    }
}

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
        assertThat(budget.bytes()).isEqualTo(16 * first);
        budget.noteWrite(budget.bytes(), Duration.ofMillis(10));
        assertThat(budget.bytes()).isEqualTo(100 * MB);
    }

    @Test
    void aSlowWriteLowersItToWhatFits() {
        budget.noteWrite(2 * MB, Duration.ofSeconds(3));
        assertThat(budget.bytes()).isEqualTo(MB);
    }

    @Test
    void failuresLowerItToOneEventAndQuickWritesBringItBack() {
        for (int failure = 0; failure < 15; failure++) {
            budget.noteFailure(budget.bytes() + 300);
        }
        assertThat(budget.bytes()).isLessThan(300);
        for (int write = 0; write < 10; write++) {
            budget.noteWrite(budget.bytes() + 300, Duration.ofMillis(10));
        }
        assertThat(budget.bytes()).isEqualTo(100 * MB);
    }

    @Test
    void theSmallWritesOfLiveTrafficLeaveItAlone() {
        long first = budget.bytes();
        budget.noteWrite(300, Duration.ofMillis(20));
        assertThat(budget.bytes()).isEqualTo(first);
    }
}

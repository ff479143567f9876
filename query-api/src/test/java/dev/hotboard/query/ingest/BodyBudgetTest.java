package dev.hotboard.query.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.hotboard.plumbing.http.Problem;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class BodyBudgetTest {
    private final BodyBudget budget = new BodyBudget(10, Duration.ZERO);

    @Test
    void aBodyThatFindsNoRoomInTimeIsUnavailable() throws InterruptedException {
        Problem second =
                budget.spend(6, () -> catchThrowableOfType(Problem.class, () -> budget.spend(5, () -> "read")));

        assertThat(second.status()).isEqualTo(503);
    }

    @Test
    void aRefusedBodyGivesItsRoomBack() throws InterruptedException {
        Problem refusal = catchThrowableOfType(
                Problem.class,
                () -> budget.spend(10, () -> {
                    throw Problem.badRequest("Line 1 is wrong.");
                }));

        assertThat(refusal.status()).isEqualTo(400);
        assertThat(budget.spend(10, () -> "read")).isEqualTo("read");
    }
}

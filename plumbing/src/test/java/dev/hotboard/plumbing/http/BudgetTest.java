package dev.hotboard.plumbing.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.plumbing.http.Budget.Claim;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private static final int MB = 1 << 20;

    private final Budget budget = new Budget(10 * MB);
    private final List<String> revoked = new ArrayList<>();

    @Test
    void theClaimThatHasGoneLongestWithoutProgressIsTakenBackFirst() {
        Claim moving = hold("moving", 4 * MB);
        Claim stalled = hold("stalled", 4 * MB);
        moving.hold(3 * MB);

        hold("new", 4 * MB);

        assertThat(revoked).containsExactly("stalled");
        assertThat(stalled.hold(1)).isFalse();
    }

    @Test
    void aTrustedClientMayPauseLongerThanOneThatCameAfterIt() {
        hold("trusted", MB).trust();
        hold("stranger", MB);

        await().until(() -> budget.revokeStalled(Duration.ofMillis(400)), Optional::isPresent)
                .orElseThrow()
                .run();

        assertThat(revoked).containsExactly("stranger");
    }

    @Test
    void whenAllWaitsForTheServerOnlySmallClaimsGetThrough() {
        hold("busy", 10 * MB).pin();

        hold("large", MB);
        hold("small", 1_000);

        assertThat(revoked).containsExactly("large");
    }

    @Test
    void aClientWithOverHalfMustMakeRoomForOthersThoughItHasNotStalled() {
        for (String client : List.of("modest", "greedy", "greedy", "greedy")) {
            budget.tryReserve(client, 2 * MB, () -> revoked.add(client))
                    .orElseThrow()
                    .hold(2 * MB);
        }

        assertThat(budget.revokeStalled(Duration.ofMinutes(1))).isEmpty();
        assertThat(budget.revokeGreedy("greedy")).isEmpty();
        budget.revokeGreedy("other").orElseThrow().run();
        assertThat(revoked).containsExactly("greedy");
        assertThat(budget.revokeGreedy("other")).isEmpty();
    }

    @Test
    void takingClaimsBackMakesNoRoomThatTheServerItselfHolds() {
        hold("busy", 7 * MB).pin();
        hold("slow reader", 2 * MB);

        assertThat(budget.couldMakeRoomFor(3 * MB)).isTrue();
        assertThat(budget.couldMakeRoomFor(4 * MB)).isFalse();
    }

    private Claim hold(String name, long bytes) {
        Claim claim = budget.open(() -> revoked.add(name));
        claim.hold(bytes);
        return claim;
    }
}

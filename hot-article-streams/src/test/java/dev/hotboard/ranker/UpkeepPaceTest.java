package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class UpkeepPaceTest {
    private final UpkeepPace pace = new UpkeepPace();

    @Test
    void withoutEventsOneBurstFollowsAnother() {
        pace.noteBurst(1_000, 100);

        assertThat(pace.allowsBurst(1_100)).isTrue();
    }

    @Test
    void eventsThatKeepComingHaveTheThreadForAsLongAsTheBurstHad() {
        pace.noteBurst(1_000, 100);

        for (long now = 1_100; now < 1_200; now += 5) {
            pace.noteRecord(now);
            assertThat(pace.allowsBurst(now)).isFalse();
        }
        assertThat(pace.allowsBurst(1_200)).isTrue();
    }

    @Test
    void theirTurnEndsEarlyWhenNoneIsLeft() {
        pace.noteBurst(1_000, 100);
        pace.noteRecord(1_101);

        assertThat(pace.allowsBurst(1_105)).isFalse();
        assertThat(pace.allowsBurst(1_120)).isTrue();
    }
}

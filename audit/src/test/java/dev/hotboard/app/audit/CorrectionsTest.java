package dev.hotboard.app.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.audit.Corrections.Share;
import dev.hotboard.app.audit.Difference.Adjust;
import dev.hotboard.app.audit.Recounts.Day;
import dev.hotboard.ranking.RankingRules;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class CorrectionsTest {
    private static final Instant NOW = Instant.parse("2026-06-30T12:00:00Z");
    private static final Instant MAY = Instant.parse("2026-05-01T08:00:00Z");
    private static final Instant APRIL = Instant.parse("2026-04-01T08:00:00Z");

    @Test
    void likesThatAreAllMissingReturnToTheirDaysHoweverOld() {
        assertThat(spread(6, Map.of(NOW, 1, MAY, 2, APRIL, 3)))
                .containsExactlyInAnyOrder(new Share(NOW, 1), new Share(MAY, 2), new Share(APRIL, 3));
    }

    @Test
    void someOfTheOnlyOldDaysLikesReturnToIt() {
        assertThat(spread(1, Map.of(MAY, 2))).containsExactly(new Share(MAY, 1));
    }

    @Test
    void whatBelongsToNoCertainDayChangesOnlyTheTotals() {
        assertThat(spread(2, Map.of(MAY, 2, APRIL, 3))).containsExactly(new Share(Instant.EPOCH, 2));
        assertThat(spread(-2, Map.of(MAY, 2))).containsExactly(new Share(Instant.EPOCH, 2));
    }

    private static List<Share> spread(long amount, Map<Instant, Integer> likes) {
        NavigableMap<LocalDate, Day> stored = new TreeMap<>();
        likes.forEach((at, count) -> stored.put(RankingRules.DEFAULT.dateOf(at), new Day(count, at)));
        return new Corrections(RankingRules.DEFAULT, NOW).spread(new Adjust(CountKind.LIKES, amount), stored, Map.of());
    }
}

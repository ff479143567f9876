package dev.hotboard.app.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.ranking.Counts;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecountTest {
    private static final Recount.ArticleRow ROW =
            new Recount.ArticleRow(Recount.State.OPENED, "t", "b", null, Instant.EPOCH, Instant.EPOCH, 1);

    @ParameterizedTest(name = "10 likes, then {0} more and {1} taken back: {2} served lacks {3}")
    @CsvSource({
        "0, 0, 10, 0",
        "0, 0, 7, 3",
        "0, 0, 12, -2",
        "3, 2, 8, 0",
        "3, 2, 13, 0",
        "3, 2, 7, 1",
        "3, 2, 15, -2",
        "1, 1, 11, 0"
    })
    void onlyWhatTrafficCannotExplainIsAShortfall(long likes, long unlikes, long served, long shortfall) {
        Recount before = likes(10, 14);
        Recount after = likes(10 + likes - unlikes, 14 + likes + unlikes);

        assertThat(before.shortfall(CountKind.LIKES, served, after)).isEqualTo(shortfall);
    }

    private static Recount likes(long count, long moves) {
        return new Recount(1, ROW, new Counts(count, 0, 0), new Counts(moves, 0, 0));
    }
}

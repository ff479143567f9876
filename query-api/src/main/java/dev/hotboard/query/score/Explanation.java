package dev.hotboard.query.score;

import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Exclusion;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The answer of the score route.
 *
 * @param counts the net counts of {@code date}, which is today
 * @param points each count times its weight
 * @param score the sum of the points
 */
record Explanation(
        String articleId,
        String title,
        String boardId,
        Instant createdAt,
        LocalDate date,
        Counts counts,
        Counts weights,
        Counts points,
        long score,
        Map<String, InRanking> rankings) {

    /** What keeps an article out of a ranking whatever its score. */
    record InRanking(Number score, Counts counts, @Nullable Exclusion excluded, Standing site, Standing board) {}

    /**
     * The article's place in one list.
     *
     * @param rank null if it is not listed
     * @param pointsToEnter the fewest whole points that would list it now; null if none would
     */
    record Standing(@Nullable Integer rank, @Nullable BigInteger pointsToEnter) {
        static final Standing EXCLUDED = new Standing(null, null);
    }
}

package dev.hotboard.query.score;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotboard.ranking.Counts;
import dev.hotboard.rules.Scorer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The answer of the score route.
 *
 * @param counts the net counts of {@code date}
 * @param points each count times its weight in the settings
 * @param score the sum of the points
 */
record Explanation(
        String articleId,
        String title,
        String boardId,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String url,
        Instant createdAt,
        LocalDate date,
        Counts counts,
        Counts weights,
        Counts points,
        long score,
        Map<String, InRanking> rankings) {

    /** What keeps an article out of a ranking whatever its score. */
    enum Obstacle {
        HIDDEN,
        WRITER_EXCLUDED,
        UNRANKED_BOARD,
        NOT_CREATED_TODAY,
        OUTSIDE_WINDOW,
        EXPIRED,
        UNDEFINED_SCORE
    }

    /**
     * The article in one ranking. It has {@code age} and {@code created} if the formula does, and a {@code writer} if it
     * belongs into a writer's list.
     *
     * @param score null if the formula is undefined for it
     * @param tags its place in the list of each of its tags
     */
    record InRanking(
            @Nullable Number score,
            Counts counts,
            @Nullable Obstacle excluded,
            Standing site,
            Standing board,
            Map<String, Standing> tags,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Standing writer,

            String formula,
            List<Scorer.Term> terms,
            Map<String, Long> signals,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Double age,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            BigDecimal created,

            @Nullable Instant asOf) {}

    /**
     * The article's place in one list.
     *
     * @param rank null if it is not listed
     * @param pointsToEnter the least whole rise of its score that would list it now; null if none would
     */
    record Standing(@Nullable Integer rank, @Nullable BigInteger pointsToEnter) {
        static final Standing EXCLUDED = new Standing(null, null);
    }
}

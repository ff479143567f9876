package dev.hotboard.rules;

import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Entry;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of a list. The counts are those of the ranking's window.
 *
 * @param rank from 1
 * @param score a {@link Long} or a {@link BigInteger} for a sum with whole weights, and else a {@link Double}
 * @param signals the count of each signal in the formula
 */
public record ListedArticle(
        int rank,
        String id,
        String title,
        String boardId,
        Instant createdAt,
        Number score,
        long likes,
        long comments,
        long views,
        Map<String, Long> signals,
        @Nullable String url,
        @Nullable String writerId,
        List<String> tags) {

    /** The line with the fields that the first release had. */
    @SuppressWarnings("deprecation")
    public Entry asEntry() {
        return new Entry(rank, id, title, boardId, url, createdAt, score, new Counts(likes, comments, views));
    }
}

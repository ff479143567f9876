package dev.hotboard.ranking;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One line of a list.
 *
 * @param rank from 1
 * @param score a {@link Long} in a dated list, a {@link Double} in {@code trending}
 * @param counts the period's net counts; in {@code trending}, the article's totals
 * @deprecated It knows only likes, comments and views. The HTTP API serves all of a site's signals.
 */
@Deprecated
public record Entry(
        int rank,
        String id,
        String title,
        String boardId,
        @Nullable String url,
        Instant createdAt,
        Number score,
        Counts counts) {}

package dev.hotboard.query.article;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a walk through a listing. */
record CursorPage(List<Article> articles, @Nullable String nextCursor) {
    /** The positions are those of the page, and at least one more unless it is the last. */
    static CursorPage of(List<Article> articles, List<Position> positions, int size) {
        return new CursorPage(
                articles, positions.size() > size ? positions.get(size - 1).toCursor() : null);
    }
}

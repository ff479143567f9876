package dev.hotboard.query.article;

import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a walk through a listing. */
record CursorPage(Iterator<Article> articles, @Nullable String nextCursor) {
    /** The positions are those of the page, and at least one more unless it is the last. */
    static CursorPage of(List<Position> positions, int size, Function<List<String>, List<Article>> source) {
        return new CursorPage(
                new PageLoader(positions, size, source),
                positions.size() > size ? positions.get(size - 1).toCursor() : null);
    }
}

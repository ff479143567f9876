package dev.hotboard.query.article;

import dev.hotboard.schema.Article;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a listing: its articles, and the one field that follows them in the answer. */
record Page(PageLoader articles, String field, @Nullable Object value) {
    static Page numbered(PageLoader articles, long totalCount) {
        return new Page(articles, "totalCount", totalCount);
    }

    /** The positions are those of the page, and at least one more unless it is the last. */
    static Page withCursor(List<Position> positions, int size, Function<List<String>, List<Article>> source) {
        return new Page(
                new PageLoader(positions, size, source),
                "nextCursor",
                positions.size() > size ? positions.get(size - 1).toCursor() : null);
    }
}

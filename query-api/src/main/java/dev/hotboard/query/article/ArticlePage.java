package dev.hotboard.query.article;

import dev.hotboard.schema.Article;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a listing: its articles, and the one field that follows them in the answer. */
record ArticlePage(
        PageLoader articles, String field, @Nullable Object value) {
    static ArticlePage numbered(PageLoader articles, long totalCount) {
        return new ArticlePage(articles, "totalCount", totalCount);
    }

    /** The positions are those of the page, and at least one more unless it is the last. */
    static ArticlePage withCursor(
            List<ListingPosition> positions, int size, Function<List<String>, List<Article>> source) {
        return new ArticlePage(
                new PageLoader(positions, size, source),
                "nextCursor",
                positions.size() > size ? positions.get(size - 1).toCursor() : null);
    }
}

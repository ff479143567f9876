package dev.hotboard.query.article;

import dev.hotboard.schema.Article;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A page's articles, loaded in parts: a hundred of the longest are 40 MB. An ordinary page is one part, so that a
 * failure can still become its status.
 */
final class PageLoader {
    /** The longest article as it is stored, as a string and as JSON. */
    static final int BYTES_PER_ARTICLE = 1_500_000;

    private static final int ARTICLES_PER_LOAD = 10;
    private static final int CHARS_PER_PART = 500_000;

    private final Function<List<String>, List<Article>> source;
    private List<ListingPosition> left;

    /** Takes the first {@code size} positions. The source leaves out the articles that are gone. */
    PageLoader(List<ListingPosition> positions, int size, Function<List<String>, List<Article>> source) {
        this.source = source;
        this.left = positions.stream().limit(size).toList();
    }

    /** The memory to reserve for each part of a page of this size. */
    static long bytesPerPart(int size) {
        return (long) Math.min(size, ARTICLES_PER_LOAD) * BYTES_PER_ARTICLE;
    }

    boolean hasMore() {
        return !left.isEmpty();
    }

    List<Article> nextPart() {
        List<Article> part = new ArrayList<>();
        for (int chars = 0; chars < CHARS_PER_PART && hasMore(); ) {
            List<String> ids = left.stream()
                    .limit(ARTICLES_PER_LOAD)
                    .map(position -> Long.toString(position.id()))
                    .toList();
            left = left.subList(ids.size(), left.size());
            for (Article article : source.apply(ids)) {
                part.add(article);
                chars += article.text().content().length();
            }
        }
        return part;
    }
}

package dev.hotboard.query.article;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;

/**
 * A page's articles, loaded as the answer is written: a hundred of the longest are 40 MB. An ordinary page is loaded at
 * once, so that a failure can still become its status.
 */
final class PageLoader implements Iterator<Article> {
    private static final int ARTICLES_PER_LOAD = 10;
    private static final int CHARS_AHEAD = 500_000;

    private final Function<List<String>, List<Article>> source;
    private final Queue<Article> loaded = new ArrayDeque<>();
    private List<Position> left;

    /** Takes the first {@code size} positions. The source leaves out the articles that are gone. */
    PageLoader(List<Position> positions, int size, Function<List<String>, List<Article>> source) {
        this.source = source;
        this.left = positions.stream().limit(size).toList();
        load();
    }

    private void load() {
        for (int chars = 0; chars < CHARS_AHEAD && !left.isEmpty(); ) {
            List<String> ids = left.stream()
                    .limit(ARTICLES_PER_LOAD)
                    .map(position -> Long.toString(position.id()))
                    .toList();
            left = left.subList(ids.size(), left.size());
            for (Article article : source.apply(ids)) {
                loaded.add(article);
                chars += article.text().content().length();
            }
        }
    }

    @Override
    public boolean hasNext() {
        if (loaded.isEmpty()) {
            load();
        }
        return !loaded.isEmpty();
    }

    @Override
    public Article next() {
        if (loaded.isEmpty()) {
            load();
        }
        return loaded.remove();
    }
}

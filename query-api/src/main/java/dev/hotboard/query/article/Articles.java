package dev.hotboard.query.article;

import dev.hotboard.query.cache.Copies;
import dev.hotboard.query.cache.CopyStore;
import dev.hotboard.schema.Article;
import dev.hotboard.schema.ArticleCounts;
import dev.hotboard.schema.ArticleText;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Articles with their writers and counts. Only open ones are copied to Redis. */
final class Articles {
    private static final ListingPosition BEFORE_ALL = new ListingPosition(0, 0);

    private final ArticleQueries queries;
    private final Copies<ArticleText> texts;
    private final Copies<ArticleCounts> counts;

    Articles(ArticleQueries queries, CopyStore store) {
        this.queries = queries;
        this.texts = store.copies("article", ArticleText.class, queries::opened);
        this.counts = store.copies("counts", ArticleCounts.class, queries::counts);
    }

    /** An open article. Its writer gets it from MySQL, and so sees it while it is scheduled and each change at once. */
    Optional<Article> find(long id, Optional<Long> reader) {
        List<String> ids = List.of(Long.toString(id));
        Optional<Article> copy = opened(ids).stream().findFirst();
        if (reader.isEmpty() || (copy.isPresent() && !copy.get().text().isBy(reader.get()))) {
            return copy;
        }
        ArticleCounts counted = copy.map(Article::counts).orElse(ArticleCounts.NONE);
        return queries.ofWriter(ids, reader.get()).values().stream()
                .findFirst()
                .map(text -> new Article(text, counted));
    }

    /** Those of the articles that are open, in the order given. */
    List<Article> opened(List<String> ids) {
        Map<String, ArticleText> found = texts.findAll(ids);
        List<String> open = ids.stream().filter(found::containsKey).toList();
        return inOrder(open, found, counts.findAll(open));
    }

    ArticlePage scheduled(long writerId, Optional<ListingPosition> after, int size) {
        List<ListingPosition> due = queries.scheduled(writerId, after.orElse(BEFORE_ALL), size + 1);
        return ArticlePage.withCursor(due, size, ids -> ofWriter(ids, writerId));
    }

    private List<Article> ofWriter(List<String> ids, long writerId) {
        return inOrder(ids, queries.ofWriter(ids, writerId), Map.of());
    }

    private static List<Article> inOrder(
            List<String> ids, Map<String, ArticleText> found, Map<String, ArticleCounts> counted) {
        return ids.stream()
                .flatMap(id -> Optional.ofNullable(found.get(id)).stream())
                .map(text -> new Article(text, counted.getOrDefault(text.id(), ArticleCounts.NONE)))
                .toList();
    }

    void refreshTexts(List<String> ids) {
        texts.refresh(ids);
    }

    void refreshCounts(List<String> ids) {
        counts.refresh(ids);
    }
}

package dev.hotboard.query.article;

import dev.hotboard.query.cache.Copies;
import dev.hotboard.query.cache.CopyStore;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Articles with their writers and counts. Only open ones are copied to Redis. */
final class Articles {
    private static final Position BEFORE_ALL = new Position(0, 0);

    private final ArticleQueries queries;
    private final Copies<ArticleText> texts;
    private final Copies<Counts> counts;

    Articles(ArticleQueries queries, CopyStore store) {
        this.queries = queries;
        this.texts = store.copies("article", ArticleText.class, queries::opened);
        this.counts = store.copies("counts", Counts.class, queries::counts);
    }

    /** An open article, or a scheduled one if the reader wrote it. */
    Optional<Article> find(long id, Optional<Long> reader) {
        return opened(List.of(Long.toString(id))).stream()
                .findFirst()
                .or(() -> reader.flatMap(writer -> queries.ofWriter(id, writer))
                        .map(text -> new Article(text, Counts.NONE)));
    }

    /** Those of the articles that are open, in the order given. */
    List<Article> opened(List<String> ids) {
        Map<String, ArticleText> found = texts.findAll(ids);
        List<String> open = ids.stream().filter(found::containsKey).toList();
        Map<String, Counts> counted = counts.findAll(open);
        return ids.stream()
                .flatMap(id -> Optional.ofNullable(found.get(id)).stream())
                .map(text -> new Article(text, counted.getOrDefault(text.id(), Counts.NONE)))
                .toList();
    }

    CursorPage scheduled(long writerId, Optional<Position> after, int size) {
        List<ArticleText> due = queries.scheduled(writerId, after.orElse(BEFORE_ALL), size + 1);
        List<Position> positions = due.stream()
                .map(text -> new Position(text.createdAt().toEpochMilli(), Long.parseLong(text.id())))
                .toList();
        return CursorPage.of(
                due.stream()
                        .limit(size)
                        .map(text -> new Article(text, Counts.NONE))
                        .toList(),
                positions,
                size);
    }

    void refreshTexts(List<String> ids) {
        texts.refresh(ids);
    }

    void refreshCounts(List<String> ids) {
        counts.refresh(ids);
    }
}

package dev.hotboard.query.article;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.http.Problem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What events say has changed in MySQL. Nothing else of an event is used, so order and repeats do not matter, and many
 * events for one article cost one reload. Used by one thread.
 */
final class PendingRefreshes {
    private final ArticleQueries queries;
    private final Articles articles;
    private final Listings listings;
    private final Set<String> texts = new HashSet<>();
    private final Set<String> counts = new HashSet<>();
    private final Set<String> deleted = new HashSet<>();
    private final Set<String> boards = new HashSet<>();

    PendingRefreshes(ArticleQueries queries, Articles articles, Listings listings) {
        this.queries = queries;
        this.articles = articles;
        this.listings = listings;
    }

    /** The event's article id must be a row id. */
    void note(Event event) {
        if (event.type().isEngagement()) {
            counts.add(event.articleId());
        } else if (event.type() == EventType.ARTICLE_UPDATED) {
            texts.add(event.articleId());
            if (event.payload() instanceof Payload.Description edit && edit.formerBoardId() != null) {
                boards.addAll(List.of(edit.formerBoardId(), edit.boardId()));
            }
        } else if (event.type() == EventType.ARTICLE_DELETED) {
            texts.add(event.articleId());
            deleted.add(event.articleId());
        } else if (event.type() == EventType.ARTICLE_CREATED
                && event.payload() instanceof Payload.Description created) {
            boards.add(created.boardId());
        }
    }

    int size() {
        return texts.size() + counts.size() + deleted.size() + boards.size();
    }

    /** Reloads the copies. What a failure leaves undone stays noted. */
    void apply() {
        articles.refreshTexts(List.copyOf(texts));
        texts.clear();
        if (!deleted.isEmpty()) {
            boards.addAll(boardsOfDeleted());
            deleted.clear();
        }
        if (!boards.isEmpty()) {
            boards.add(BoardHead.SITE);
            listings.refresh(List.copyOf(boards));
            boards.clear();
        }
        articles.refreshCounts(List.copyOf(counts));
        counts.clear();
    }

    void forget() {
        List.of(texts, counts, deleted, boards).forEach(Set::clear);
    }

    private List<String> boardsOfDeleted() {
        try {
            return queries.boardsOf(deleted);
        } catch (Problem noBoard) {
            return List.of();
        }
    }
}

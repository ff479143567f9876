package dev.hotboard.query.article;

import dev.hotboard.query.cache.Copies;
import dev.hotboard.query.cache.CopyStore;
import java.util.List;
import java.util.Optional;

/** A board's articles, newest first: from its head in Redis where that is enough, else from MySQL's index. */
final class Listings {
    private static final int PAGES_COUNTED_AHEAD = 10;

    private final ListingQueries queries;
    private final Articles articles;
    private final Copies<BoardHead> heads;

    Listings(ListingQueries queries, Articles articles, CopyStore store) {
        this.queries = queries;
        this.articles = articles;
        this.heads = store.copies("board", BoardHead.class, queries::heads);
    }

    ArticlePage page(String board, int page, int size) {
        long offset = (page - 1L) * size;
        long countLimit = ((long) page + PAGES_COUNTED_AHEAD) * size;
        BoardHead head = heads.find(board).orElseThrow();
        List<ListingPosition> positions =
                head.holdsWholeBoard() || offset + size <= head.newest().size()
                        ? head.newest().stream().skip(offset).toList()
                        : queries.page(board, offset, size);
        long count = head.count() < BoardHead.MAX_COUNT || countLimit <= head.count()
                ? Math.min(head.count(), countLimit)
                : queries.count(board, countLimit);
        return ArticlePage.numbered(new PageLoader(positions, size, articles::opened), count);
    }

    ArticlePage after(String board, Optional<ListingPosition> last, int size) {
        BoardHead head = heads.find(board).orElseThrow();
        List<ListingPosition> positions = head.newest().stream()
                .filter(position -> last.isEmpty() || position.olderThan(last.get()))
                .toList();
        if (positions.size() <= size && !head.holdsWholeBoard() && last.isPresent()) {
            positions = queries.after(board, last.get(), size + 1);
        }
        return ArticlePage.withCursor(positions, size, articles::opened);
    }

    void refresh(List<String> boards) {
        heads.refresh(boards);
    }
}

package dev.hotboard.query.article;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Reads the order of a board's open articles from an index alone. A board may be {@link BoardHead#SITE}. */
record ListingQueries(BoardDatabase database) {
    private static final String NEWEST_FIRST = " ORDER BY created_at DESC, id DESC LIMIT :limit OFFSET :offset";

    Map<String, BoardHead> heads(Collection<String> boards) {
        return boards.stream().collect(toMap(identity(), board -> {
            List<ListingPosition> newest = page(board, 0, BoardHead.LENGTH);
            boolean whole = newest.size() < BoardHead.LENGTH;
            return new BoardHead(newest, whole ? newest.size() : Math.toIntExact(count(board, BoardHead.MAX_COUNT)));
        }));
    }

    List<ListingPosition> page(String board, long offset, int limit) {
        return positions(open(board) + NEWEST_FIRST, Map.of("board", board, "offset", offset, "limit", limit));
    }

    List<ListingPosition> after(String board, ListingPosition last, int limit) {
        Instant time = Instant.ofEpochMilli(last.createdMillis());
        return positions(
                open(board) + " AND (created_at < :time OR (created_at = :time AND id < :id))" + NEWEST_FIRST,
                Map.of("board", board, "time", time, "id", last.id(), "offset", 0, "limit", limit));
    }

    long count(String board, long limit) {
        return database.read(
                handle -> handle.createQuery("SELECT COUNT(*) FROM (" + open(board) + " LIMIT :limit) counted")
                        .bindMap(Map.of("board", board, "limit", limit))
                        .mapTo(Long.class)
                        .one());
    }

    private List<ListingPosition> positions(String sql, Map<String, ?> values) {
        return database.read(handle -> handle.createQuery(sql)
                .bindMap(values)
                .map(ListingPosition::read)
                .list());
    }

    /** Left to itself the optimiser may walk the site's index for a board that fills most of it. */
    private static String open(String board) {
        return "SELECT created_at, id FROM hotboard_articles "
                + (board.equals(BoardHead.SITE)
                        ? "FORCE INDEX (by_state) WHERE state = 'OPENED'"
                        : "FORCE INDEX (by_board) WHERE board_id = :board AND state = 'OPENED'");
    }
}

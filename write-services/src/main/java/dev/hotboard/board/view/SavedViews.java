package dev.hotboard.board.view;

import dev.hotboard.board.Board;
import dev.hotboard.board.Change;
import dev.hotboard.board.OpenArticles;
import dev.hotboard.board.view.ViewCounters.Total;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The view counts in MySQL. A count only rises, and each rise is one event. */
final class SavedViews {
    private static final String UPSERT = "INSERT INTO hotboard_views (article_id, views, modified_at) VALUES (?, ?, ?)";

    private final Board board;

    SavedViews(Board board) {
        this.board = board;
    }

    long ofOpenArticle(long articleId) {
        return board.read(sql -> sql.select("""
                        SELECT COALESCE(views, 0) FROM hotboard_articles LEFT JOIN hotboard_views ON article_id = id
                        WHERE id = ? AND state = 'OPENED'
                        """, articleId)
                .mapTo(long.class)
                .findOne()
                .orElseThrow(() -> OpenArticles.missing(articleId)));
    }

    /** Returns the number of views that were new to MySQL. */
    long save(List<Total> totals) {
        // Instances lock in the same order, so they do not deadlock.
        List<Total> ordered = totals.stream()
                .filter(total -> total.views() > 0)
                .sorted(Comparator.comparingLong(Total::articleId))
                .toList();
        return ordered.isEmpty() ? 0 : board.write(change -> raise(change, ordered));
    }

    private static long raise(Change change, List<Total> totals) {
        Map<Long, Long> saved = lock(change.sql(), totals);
        long added = 0;
        try (PreparedBatch raises = change.sql()
                .prepareBatch(
                        UPSERT + " AS new ON DUPLICATE KEY UPDATE views = new.views, modified_at = new.modified_at")) {
            for (Total total : totals) {
                long rise = total.views() - saved.getOrDefault(total.articleId(), 0L);
                if (rise > 0) {
                    raises.add(total.articleId(), total.views(), total.at());
                    change.emit(
                            EventType.ARTICLE_VIEWED,
                            total.articleId(),
                            total.at(),
                            new Payload.Engagement(null, rise));
                    added += rise;
                }
            }
            raises.execute();
        }
        return added;
    }

    /** Only a row can be locked, so the missing ones are made first. */
    private static Map<Long, Long> lock(Handle sql, List<Total> totals) {
        try (PreparedBatch rows = sql.prepareBatch(UPSERT + " ON DUPLICATE KEY UPDATE views = views")) {
            totals.forEach(total -> rows.add(total.articleId(), 0L, total.at()));
            rows.execute();
        }
        return sql.createQuery("SELECT article_id, views FROM hotboard_views WHERE article_id IN (<ids>)")
                .bindList("ids", totals.stream().map(Total::articleId).toList())
                .map((row, context) -> Map.entry(row.getLong(1), row.getLong(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}

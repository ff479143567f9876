package dev.hotboard.board.article;

import dev.hotboard.board.Board;
import java.util.List;

/** Deletes an erased user's articles, as they would have. */
public final class ArticleErasure {
    private ArticleErasure() {}

    /** Tells whether there were any. */
    public static boolean eraseSome(Board board, long writerId) {
        List<Long> ids = board.read(sql -> sql.select(
                        "SELECT id FROM hotboard_articles WHERE writer_id = ? AND state IN ('READY', 'OPENED') LIMIT 100",
                        writerId)
                .mapTo(Long.class)
                .list());
        if (!ids.isEmpty()) {
            board.write(change -> {
                ids.stream()
                        .sorted()
                        .forEach(id -> new ArticleTable(change.sql())
                                .lock(id)
                                .ifPresent(row -> ArticleWriter.delete(change, row)));
                return ids;
            });
        }
        return !ids.isEmpty();
    }
}

package dev.hotboard.board.comment;

import dev.hotboard.board.Board;
import java.util.List;

/** Deletes an erased user's comments, as they would have, and also those under deleted articles. */
public final class CommentErasure {
    private CommentErasure() {}

    /** Tells whether there were any. */
    public static boolean eraseSome(Board board, long writerId) {
        List<Long> ids = board.read(sql -> sql.select(
                        "SELECT id FROM hotboard_comments WHERE writer_id = ? AND deleted_at IS NULL LIMIT 100",
                        writerId)
                .mapTo(Long.class)
                .list());
        // A transaction can send only one event for an article.
        for (long id : ids) {
            board.write(change -> new CommentTable(change.sql())
                    .lock(id)
                    .filter(row -> !row.isTombstone())
                    .map(row -> CommentWriter.delete(change, row)));
        }
        return !ids.isEmpty();
    }
}

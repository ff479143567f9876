package dev.hotboard.board.comment;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The SQL of {@code hotboard_comments}. */
record CommentTable(Handle sql) {
    private static final String BY_ID = "SELECT * FROM hotboard_comments WHERE id = ? AND path IS NOT NULL";

    Optional<CommentRow> find(long id) {
        return sql.select(BY_ID, id).map(CommentRow::read).findOne();
    }

    /** Keeps the comment from changing, but not from being answered by others. */
    Optional<CommentRow> hold(long id) {
        return sql.select(BY_ID + " FOR SHARE", id).map(CommentRow::read).findOne();
    }

    Optional<CommentRow> lock(long id) {
        return sql.select(BY_ID + " FOR UPDATE", id).map(CommentRow::read).findOne();
    }

    /** The comments under {@code top} that follow {@code after}, depth first. */
    List<CommentRow> under(long articleId, CommentPath top, CommentPath after, int limit) {
        return sql.select("""
                        SELECT * FROM hotboard_comments FORCE INDEX (by_path)
                        WHERE article_id = ? AND path > ? AND path < ? ORDER BY path LIMIT ?
                        """, articleId, after.text(), top.end(), limit)
                .map(CommentRow::read)
                .list();
    }

    boolean hasReplies(CommentRow comment) {
        return !under(comment.articleId(), comment.path(), comment.path(), 1).isEmpty();
    }

    long countAlive(long articleId) {
        return sql.select(
                        "SELECT COUNT(*) FROM hotboard_comments WHERE article_id = ? AND deleted_at IS NULL", articleId)
                .mapTo(long.class)
                .one();
    }

    void insert(CommentRow comment) {
        sql.execute(
                """
                INSERT INTO hotboard_comments (id, article_id, parent_id, writer_id, path, content, created_at, modified_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                """,
                comment.id(),
                comment.articleId(),
                comment.parentId(),
                comment.writerId(),
                comment.path().text(),
                comment.content(),
                comment.createdAt(),
                comment.modifiedAt());
    }

    void edit(long id, String content, Instant now) {
        sql.execute(
                "UPDATE hotboard_comments SET content = ?, modified_at = GREATEST(modified_at, ?) WHERE id = ?",
                content,
                now,
                id);
    }

    void erase(long id, Instant now) {
        sql.execute("UPDATE hotboard_comments SET content = NULL, deleted_at = ? WHERE id = ?", now, id);
    }

    void removeFromTree(long id) {
        sql.execute("UPDATE hotboard_comments SET path = NULL WHERE id = ?", id);
    }
}

package dev.hotboard.board.comment;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Objects;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** A comment that is in its tree, alive or as a tombstone. */
record CommentRow(
        long id,
        long articleId,
        @Nullable Long parentId,
        long writerId,
        @Nullable String content,
        CommentPath path,
        Instant createdAt,
        Instant modifiedAt) {

    static CommentRow read(ResultSet row, StatementContext context) throws SQLException {
        return new CommentRow(
                row.getLong("id"),
                row.getLong("article_id"),
                row.getObject("parent_id", Long.class),
                row.getLong("writer_id"),
                row.getString("content"),
                new CommentPath(row.getString("path")),
                row.getTimestamp("created_at").toInstant(),
                row.getTimestamp("modified_at").toInstant());
    }

    boolean isTombstone() {
        return content == null;
    }

    Comment shown() {
        return new Comment(
                Long.toString(id),
                Long.toString(articleId),
                Objects.toString(parentId, null),
                Long.toString(writerId),
                content,
                path.text(),
                isTombstone(),
                createdAt,
                modifiedAt);
    }
}

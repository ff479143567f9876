package dev.hotboard.schema;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** The part of an article that only its writer changes. An announcement has no writer. */
public record ArticleText(
        String id,
        String title,
        String content,
        String boardId,
        @Nullable Writer writer,
        Instant createdAt,
        Instant modifiedAt) {
    /** The start of a query whose rows {@link #read} takes. The articles' table is called {@code a}. */
    public static final String SELECT = """
            SELECT a.id, a.title, a.content, a.board_id, a.writer_id, u.nickname, a.created_at, a.modified_at
            FROM hotboard_articles a LEFT JOIN hotboard_users u ON u.id = a.writer_id
            """;

    /** A user from a site's own login has no nickname here. */
    public record Writer(String id, @Nullable String nickname) {}

    public static ArticleText read(ResultSet row, StatementContext statement) throws SQLException {
        String writerId = row.getString("writer_id");
        return new ArticleText(
                row.getString("id"),
                row.getString("title"),
                row.getString("content"),
                row.getString("board_id"),
                writerId == null ? null : new Writer(writerId, row.getString("nickname")),
                row.getTimestamp("created_at").toInstant(),
                row.getTimestamp("modified_at").toInstant());
    }

    public boolean isBy(long userId) {
        return writer != null && writer.id().equals(Long.toString(userId));
    }
}

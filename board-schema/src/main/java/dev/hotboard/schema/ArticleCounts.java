package dev.hotboard.schema;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jdbi.v3.core.statement.StatementContext;

/** An article's counts. They are kept apart from its text, so that a like does not reload the content. */
public record ArticleCounts(long likeCount, long commentCount, long viewCount) {
    public static final ArticleCounts NONE = new ArticleCounts(0, 0, 0);

    /** The start of a query whose rows {@link #read} takes. The articles' table is called {@code a}. */
    public static final String SELECT = """
            SELECT a.id,
                (SELECT COUNT(*) FROM hotboard_likes WHERE article_id = a.id AND liked) AS likes,
                (SELECT COUNT(*) FROM hotboard_comments WHERE article_id = a.id AND deleted_at IS NULL) AS comments,
                COALESCE((SELECT views FROM hotboard_views WHERE article_id = a.id), 0) AS views
            FROM hotboard_articles a
            """;

    public static ArticleCounts read(ResultSet row, StatementContext statement) throws SQLException {
        return new ArticleCounts(row.getLong("likes"), row.getLong("comments"), row.getLong("views"));
    }
}

package dev.hotboard.app.chaos;

import dev.hotboard.events.Payload;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** Asks MySQL what became of writes whose senders were never told. */
record Fates(Handle sql) {
    /** The write as it was committed, if it was. */
    Optional<Write> of(Write write) {
        return switch (write.type()) {
            case ARTICLE_CREATED ->
                sql.select("SELECT id, created_at FROM hotboard_articles WHERE writer_id = ?", write.user())
                        .map((row, context) -> write.created(row.getString(1), createdAt(row)))
                        .findOne();
            case ARTICLE_UPDATED ->
                ifAny(write, "articles WHERE id = ? AND title = ?", ((Payload.Description) write.payload()).title());
            case ARTICLE_DELETED -> ifAny(write, "articles WHERE id = ? AND state = ?", "DELETED");
            case ARTICLE_LIKED -> ifAny(write, "likes WHERE article_id = ? AND user_id = ?", write.user());
            case ARTICLE_UNLIKED ->
                ifAny(write, "likes WHERE article_id = ? AND user_id = ? AND NOT liked", write.user());
            case COMMENT_CREATED -> ifAny(write, "comments WHERE article_id = ? AND writer_id = ?", write.user());
            case COMMENT_DELETED ->
                ifAny(
                        write,
                        "comments WHERE article_id = ? AND writer_id = ? AND deleted_at IS NOT NULL",
                        write.user());
            default -> throw new IllegalArgumentException("MySQL has no row for each " + write.type());
        };
    }

    Map<String, Long> savedViews() {
        return sql.select("SELECT article_id, views FROM hotboard_views")
                .map((row, context) -> Map.entry(row.getString(1), row.getLong(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    long articles() {
        return sql.select("SELECT COUNT(*) FROM hotboard_articles")
                .mapTo(long.class)
                .one();
    }

    private static Instant createdAt(ResultSet row) throws SQLException {
        return row.getTimestamp("created_at").toInstant();
    }

    private Optional<Write> ifAny(Write write, String rows, Object second) {
        return sql.select("SELECT 1 FROM hotboard_" + rows, Long.valueOf(write.articleId()), second)
                .mapTo(int.class)
                .findFirst()
                .map(found -> write);
    }
}

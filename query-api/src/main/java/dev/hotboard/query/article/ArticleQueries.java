package dev.hotboard.query.article;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.statement.StatementContext;

/** Reads articles and their counts from MySQL. Ids are the digits of row ids. */
record ArticleQueries(BoardDatabase database) {
    private static final String TEXTS = """
            SELECT a.id, a.title, a.content, a.board_id, a.writer_id, u.nickname, a.created_at, a.modified_at
            FROM hotboard_articles a LEFT JOIN hotboard_users u ON u.id = a.writer_id
            """;

    Map<String, ArticleText> opened(Collection<String> ids) {
        return database.read(handle -> handle.createQuery(TEXTS + "WHERE a.id IN (<ids>) AND a.state = 'OPENED'")
                .bindList("ids", numbers(ids))
                .map(ArticleQueries::text)
                .collect(toMap(ArticleText::id, identity())));
    }

    /** Those of the articles that are this writer's, open or scheduled. */
    Map<String, ArticleText> ofWriter(Collection<String> ids, long writerId) {
        return database.read(handle -> handle.createQuery(
                        TEXTS + "WHERE a.id IN (<ids>) AND a.writer_id = :writer AND a.state IN ('READY', 'OPENED')")
                .bindList("ids", numbers(ids))
                .bind("writer", writerId)
                .map(ArticleQueries::text)
                .collect(toMap(ArticleText::id, identity())));
    }

    /** The places of a writer's scheduled articles, the next to open first. */
    List<Position> scheduled(long writerId, Position after, int limit) {
        return database.read(handle -> handle.createQuery("""
                        SELECT created_at, id FROM hotboard_articles WHERE writer_id = :writer AND state = 'READY'
                          AND (created_at > :time OR (created_at = :time AND id > :id))
                        ORDER BY created_at, id LIMIT :limit
                        """)
                .bind("writer", writerId)
                .bind("time", Instant.ofEpochMilli(after.createdMillis()))
                .bind("id", after.id())
                .bind("limit", limit)
                .map(Position::read)
                .list());
    }

    Map<String, Counts> counts(Collection<String> ids) {
        return database.read(handle -> handle.createQuery("""
                        SELECT a.id,
                          (SELECT COUNT(*) FROM hotboard_likes WHERE article_id = a.id AND liked),
                          (SELECT COUNT(*) FROM hotboard_comments WHERE article_id = a.id AND deleted_at IS NULL),
                          COALESCE((SELECT views FROM hotboard_views WHERE article_id = a.id), 0)
                        FROM hotboard_articles a WHERE a.id IN (<ids>)
                        """)
                .bindList("ids", numbers(ids))
                .map((row, statement) ->
                        Map.entry(row.getString(1), new Counts(row.getLong(2), row.getLong(3), row.getLong(4))))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** The boards of these articles, deleted ones included. */
    List<String> boardsOf(Collection<String> ids) {
        return database.read(
                handle -> handle.createQuery("SELECT DISTINCT board_id FROM hotboard_articles WHERE id IN (<ids>)")
                        .bindList("ids", numbers(ids))
                        .mapTo(String.class)
                        .list());
    }

    private static List<Long> numbers(Collection<String> ids) {
        return ids.stream().map(Long::valueOf).toList();
    }

    private static ArticleText text(ResultSet row, StatementContext statement) throws SQLException {
        String writerId = row.getString("writer_id");
        return new ArticleText(
                row.getString("id"),
                row.getString("title"),
                row.getString("content"),
                row.getString("board_id"),
                writerId == null ? null : new ArticleText.Writer(writerId, row.getString("nickname")),
                row.getTimestamp("created_at").toInstant(),
                row.getTimestamp("modified_at").toInstant());
    }
}

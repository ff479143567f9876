package dev.hotboard.board.article;

import dev.hotboard.schema.Article;
import dev.hotboard.schema.ArticleCounts;
import dev.hotboard.schema.ArticleText;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The SQL of {@code hotboard_articles}. */
record ArticleTable(Handle sql) {
    private static final String ROWS = "SELECT " + ArticleRow.COLUMNS + " FROM hotboard_articles ";

    void insert(ArticleRow article, String content) {
        sql.execute(
                """
                INSERT INTO hotboard_articles (id, board_id, writer_id, title, content, state, created_at, modified_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                """,
                article.id(),
                article.boardId(),
                article.author().userId(),
                article.title(),
                content,
                article.isOpen() ? "OPENED" : "READY",
                article.createdAt(),
                article.modifiedAt());
    }

    Optional<ArticleRow> lock(long id) {
        return sql.select(ROWS + "WHERE id = ? AND state <> 'DELETED' FOR UPDATE", id)
                .map(ArticleRow::read)
                .findOne();
    }

    /** Locks by primary key and in its order, as every other change does. */
    List<ArticleRow> lockReady(List<Long> ids) {
        return sql.createQuery(ROWS + "FORCE INDEX (PRIMARY) WHERE id IN (<ids>) AND state = 'READY' FOR UPDATE")
                .bindList("ids", ids)
                .map(ArticleRow::read)
                .list();
    }

    /** READY articles in the order in which they are due, starting after {@code after}. */
    List<Due> ready(Due after, Instant until, int limit) {
        return sql.select("""
                        SELECT id, created_at FROM hotboard_articles FORCE INDEX (by_state)
                        WHERE state = 'READY' AND (created_at > ? OR (created_at = ? AND id > ?)) AND created_at <= ?
                        ORDER BY created_at, id LIMIT ?
                        """, after.at(), after.at(), after.articleId(), until, limit)
                .map((row, context) ->
                        new Due(row.getLong(1), row.getTimestamp(2).toInstant()))
                .list();
    }

    /** Whether the text or the board differs from what was there. */
    boolean edit(long id, String boardId, Draft draft, Instant at) {
        return sql.createUpdate("""
                        UPDATE hotboard_articles
                        SET title = :title, content = :content, board_id = :board, modified_at = :at, version = version + 1
                        WHERE id = :id AND (title <> :title OR content <> :content OR board_id <> :board)
                        """)
                        .bind("title", draft.title())
                        .bind("content", draft.content())
                        .bind("board", boardId)
                        .bind("at", at)
                        .bind("id", id)
                        .execute()
                == 1;
    }

    void reschedule(long id, Instant openAt) {
        setOpening(id, "READY", openAt);
    }

    void open(long id, Instant at) {
        setOpening(id, "OPENED", at);
    }

    private void setOpening(long id, String state, Instant at) {
        sql.execute(
                "UPDATE hotboard_articles SET state = ?, created_at = ?, modified_at = ?, version = version + 1 WHERE id = ?",
                state,
                at,
                at,
                id);
    }

    void erase(long id, Instant at) {
        sql.execute("""
                UPDATE hotboard_articles
                SET state = 'DELETED', title = '', content = '', modified_at = ?, version = version + 1 WHERE id = ?
                """, at, id);
    }

    void remove(long id) {
        sql.execute("DELETE FROM hotboard_articles WHERE id = ?", id);
    }

    List<Due> waitingAnnouncements(Due after, int limit) {
        return sql.select("""
                        SELECT id, created_at FROM hotboard_articles
                        WHERE writer_id IS NULL AND state = 'READY' AND (created_at > ? OR (created_at = ? AND id > ?))
                        ORDER BY created_at, id LIMIT ?
                        """, after.at(), after.at(), after.articleId(), limit)
                .map((row, context) ->
                        new Due(row.getLong(1), row.getTimestamp(2).toInstant()))
                .list();
    }

    Article show(long id) {
        return find(id).orElseThrow();
    }

    Optional<Article> find(long id) {
        Optional<ArticleCounts> counts = sql.select(ArticleCounts.SELECT + "WHERE a.id = ?", id)
                .map(ArticleCounts::read)
                .findOne();
        return sql.select(ArticleText.SELECT + "WHERE a.id = ?", id)
                .map(ArticleText::read)
                .findOne()
                .map(text -> new Article(text, counts.orElse(ArticleCounts.NONE)));
    }
}

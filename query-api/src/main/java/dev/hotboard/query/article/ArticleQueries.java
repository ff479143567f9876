package dev.hotboard.query.article;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import dev.hotboard.schema.ArticleCounts;
import dev.hotboard.schema.ArticleText;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Reads articles and their counts from MySQL. Ids are the digits of row ids. */
record ArticleQueries(BoardDatabase database) {
    Map<String, ArticleText> opened(Collection<String> ids) {
        return database.read(
                handle -> handle.createQuery(ArticleText.SELECT + "WHERE a.id IN (<ids>) AND a.state = 'OPENED'")
                        .bindList("ids", numbers(ids))
                        .map(ArticleText::read)
                        .collect(toMap(ArticleText::id, identity())));
    }

    /** Those of the articles that are this writer's, open or scheduled. */
    Map<String, ArticleText> ofWriter(Collection<String> ids, long writerId) {
        return database.read(handle -> handle.createQuery(ArticleText.SELECT
                        + "WHERE a.id IN (<ids>) AND a.writer_id = :writer AND a.state IN ('READY', 'OPENED')")
                .bindList("ids", numbers(ids))
                .bind("writer", writerId)
                .map(ArticleText::read)
                .collect(toMap(ArticleText::id, identity())));
    }

    /** The places of a writer's scheduled articles, the next to open first. */
    List<ListingPosition> scheduled(long writerId, ListingPosition after, int limit) {
        return database.read(handle -> handle.createQuery("""
                        SELECT created_at, id FROM hotboard_articles WHERE writer_id = :writer AND state = 'READY'
                          AND (created_at > :time OR (created_at = :time AND id > :id))
                        ORDER BY created_at, id LIMIT :limit
                        """)
                .bind("writer", writerId)
                .bind("time", Instant.ofEpochMilli(after.createdMillis()))
                .bind("id", after.id())
                .bind("limit", limit)
                .map(ListingPosition::read)
                .list());
    }

    Map<String, ArticleCounts> counts(Collection<String> ids) {
        return database.read(handle -> handle.createQuery(ArticleCounts.SELECT + "WHERE a.id IN (<ids>)")
                .bindList("ids", numbers(ids))
                .map((row, statement) -> Map.entry(row.getString("id"), ArticleCounts.read(row, statement)))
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
}

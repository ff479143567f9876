package dev.hotboard.app.audit;

import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.ranking.Counts;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jdbi.v3.core.statement.StatementContext;

/** Counts the board's rows. Each answer is one statement, and so one snapshot. */
record Recounts(Database database) {
    private static final String ARTICLES = """
            SELECT a.id, a.state, a.title, a.board_id, a.writer_id, a.created_at, a.modified_at, a.version, l.*, c.*, v.views
            FROM hotboard_articles a
            JOIN LATERAL (SELECT SUM(liked) AS likes, SUM(changes) AS like_moves
                          FROM hotboard_likes WHERE article_id = a.id) l
            JOIN LATERAL (SELECT COUNT(*) AS written, COUNT(deleted_at) AS deleted
                          FROM hotboard_comments WHERE article_id = a.id) c
            LEFT JOIN hotboard_views v ON v.article_id = a.id
            """;

    /** A removal counts when the removed thing did, so only what still stands belongs to a day. */
    private static final String LIKE_STEPS =
            "SELECT modified_at AS at, 1 AS step FROM hotboard_likes WHERE article_id = :id AND liked";

    private static final String COMMENT_STEPS =
            "SELECT created_at AS at, 1 AS step FROM hotboard_comments WHERE article_id = :id AND deleted_at IS NULL";

    /** Of views, MySQL knows only the time of the last. */
    private static final String VIEW_STEPS =
            "SELECT modified_at AS at, views AS step FROM hotboard_views WHERE article_id = :id";

    /** A day's net count, and the time of its last step. */
    record Day(long net, Instant last) {}

    List<Recount> after(long id, int limit) {
        return database.run(sql -> sql.select(ARTICLES + "WHERE a.id > ? ORDER BY a.id LIMIT ?", id, limit)
                .map(Recounts::read)
                .list());
    }

    List<Recount> again(List<Recount> earlier) {
        return earlier.isEmpty()
                ? earlier
                : database.run(sql -> sql.createQuery(ARTICLES + "WHERE a.id IN (<ids>) ORDER BY a.id")
                        .bindList("ids", earlier.stream().map(Recount::id).toList())
                        .map(Recounts::read)
                        .list());
    }

    NavigableMap<LocalDate, Day> byDay(long id, CountKind kind, ZoneId zone) {
        String steps = switch (kind) {
            case LIKES -> LIKE_STEPS;
            case COMMENTS -> COMMENT_STEPS;
            case VIEWS -> VIEW_STEPS;
        };
        // Every zone's days begin on a quarter of an hour, and MySQL need not have the zones' tables.
        String quarters = "SELECT SUM(step), MAX(at) AS last FROM (" + steps + ") steps"
                + " GROUP BY TO_SECONDS(at) DIV 900 ORDER BY last";
        NavigableMap<LocalDate, Day> days = new TreeMap<>();
        database.run(sql -> sql.createQuery(quarters)
                .bind("id", id)
                .map((row, context) ->
                        new Day(row.getLong(1), row.getTimestamp(2).toInstant()))
                .forEachWithCount(quarter -> days.merge(
                        LocalDate.ofInstant(quarter.last(), zone),
                        quarter,
                        (earlier, later) -> new Day(earlier.net() + later.net(), later.last()))));
        return days;
    }

    private static Recount read(ResultSet row, StatementContext context) throws SQLException {
        long written = row.getLong("written");
        long deleted = row.getLong("deleted");
        return new Recount(
                row.getLong("id"),
                new Recount.ArticleRow(
                        Recount.State.valueOf(row.getString("state")),
                        row.getString("title"),
                        row.getString("board_id"),
                        row.getString("writer_id"),
                        row.getTimestamp("created_at").toInstant(),
                        row.getTimestamp("modified_at").toInstant(),
                        row.getLong("version")),
                new Counts(row.getLong("likes"), written - deleted, row.getLong("views")),
                new Counts(row.getLong("like_moves"), written + deleted, row.getLong("views")));
    }
}

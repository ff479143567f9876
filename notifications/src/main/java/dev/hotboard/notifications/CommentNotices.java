package dev.hotboard.notifications;

import dev.hotboard.events.Event;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.sql.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Tells writers of comments and replies on Hotboard's own board. An event only says where to look in the board's tables, so
 * the events' order and repeats do not matter.
 */
final class CommentNotices {
    private static final int BATCH = 500;
    private static final int NO_SUCH_TABLE = 1146;
    private static final String COMMENTS = """
            SELECT c.id, c.article_id, a.title, c.created_at, c.writer_id, a.writer_id AS article_writer, p.writer_id AS parent_writer
            FROM hotboard_comments c JOIN hotboard_articles a ON a.id = c.article_id AND a.state = 'OPENED'
            LEFT JOIN hotboard_comments p ON p.id = c.parent_id
            WHERE c.id IN (<ids>) AND c.deleted_at IS NULL AND c.created_at > :oldest
              AND EXISTS (SELECT 1 FROM hotboard_subscribers s WHERE s.user_id IN (a.writer_id, p.writer_id))
            ORDER BY c.id
            """;
    private static final String WITHDRAW = """
            UPDATE hotboard_notices n SET n.withdrawn = TRUE, n.title = ''
            WHERE n.article_id IN (<ids>) AND n.comment_id > 0 AND NOT n.withdrawn
              AND NOT EXISTS (SELECT 1 FROM hotboard_comments c WHERE c.id = n.comment_id AND c.deleted_at IS NULL)
            """;

    private record Addressed(Notice notice, long userId) {}

    private final Database database;
    private final Monitor monitor;

    CommentNotices(Database database, Monitor monitor) {
        this.database = database;
        this.monitor = monitor;
    }

    /** A comment of the board's has the id of the event that created it. */
    void created(List<Event> events) {
        List<Long> ids = events.stream()
                .flatMap(event -> Params.positiveLong(event.eventId()).stream())
                .toList();
        inBatches(
                ids,
                some -> database.run(sql -> sql.createQuery(COMMENTS)
                                .bindList("ids", some)
                                .bind("oldest", monitor.clock().instant().minus(Notice.LIFETIME))
                                .map((row, context) -> addressees(row))
                                .list())
                        .forEach(comment -> comment.forEach(this::tell)));
    }

    void deleted(List<Event> events) {
        inBatches(
                events.stream().map(Event::articleId).distinct().toList(),
                some -> database.run(
                        sql -> sql.createUpdate(WITHDRAW).bindList("ids", some).execute()));
    }

    /** Somebody who wrote both the article and the parent hears of the reply alone. */
    private static List<Addressed> addressees(ResultSet row) throws SQLException {
        Map<Long, Notice.Type> types = new HashMap<>();
        types.put(row.getLong("article_writer"), Notice.Type.COMMENTED);
        types.put(row.getLong("parent_writer"), Notice.Type.REPLIED);
        types.remove(row.getLong("writer_id"));
        // What a NULL is read as.
        types.remove(0L);
        List<Addressed> all = new ArrayList<>();
        for (Map.Entry<Long, Notice.Type> to : types.entrySet()) {
            Notice notice = new Notice(
                    to.getValue(),
                    row.getString("article_id"),
                    row.getLong("id"),
                    row.getString("title"),
                    row.getTimestamp("created_at").toInstant());
            all.add(new Addressed(notice, to.getKey()));
        }
        return all;
    }

    private void tell(Addressed to) {
        int told = database.inTransaction(sql -> NoticeTable.insertFor(sql, to.notice(), to.userId()));
        monitor.meters()
                .counter("hotboard.notifications", "type", to.notice().type().name())
                .increment(told);
    }

    /** A site that only sends events has no such tables. */
    private static <T> void inBatches(List<T> all, Consumer<List<T>> work) {
        try {
            for (int from = 0; from < all.size(); from += BATCH) {
                work.accept(all.subList(from, Math.min(from + BATCH, all.size())));
            }
        } catch (RuntimeException failure) {
            if (!Database.hasErrorCode(failure, NO_SUCH_TABLE) && !Database.isDenied(failure)) {
                throw failure;
            }
        }
    }
}

package dev.hotboard.notifications;

import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The statements that turn a notice into notifications. */
final class NoticeTable {
    private NoticeTable() {}

    /** The new row's id, or nothing if the notice is already known. */
    static Optional<Long> insert(Handle sql, Notice notice, boolean forAllSubscribers) {
        int added = sql.execute(
                "INSERT IGNORE INTO hotboard_notices (type, article_id, comment_id, title, created_at, told_up_to)"
                        + " VALUES (?, ?, ?, ?, ?, IF(?, 0, NULL))",
                notice.type().name(),
                notice.articleId(),
                notice.commentId(),
                notice.title(),
                notice.createdAt(),
                forAllSubscribers);
        return added == 0
                ? Optional.empty()
                : sql.select("SELECT LAST_INSERT_ID()").mapTo(Long.class).findOne();
    }

    /** Stores a notice for one user, and returns 1 if it is new and they had subscribed. */
    static int insertFor(Handle sql, Notice notice, long userId) {
        return insert(sql, notice, false)
                .map(id -> tell(sql, id, userId - 1, userId))
                .orElse(0);
    }

    /** Tells the users in {@code (after, upTo]} who had subscribed by the notice's time, and returns their number. */
    static int tell(Handle sql, long noticeId, long after, long upTo) {
        return sql.execute("""
                INSERT IGNORE INTO hotboard_inbox (user_id, notice_id)
                SELECT s.user_id, n.id FROM hotboard_notices n JOIN hotboard_subscribers s ON s.since <= n.created_at
                WHERE n.id = ? AND s.user_id > ? AND s.user_id <= ?""", noticeId, after, upTo);
    }
}

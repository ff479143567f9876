package dev.hotboard.notifications;

import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The statements that turn a notice into notifications. */
final class NoticeTable {
    private NoticeTable() {}

    /** The new row's id, or nothing if the notice is already known. */
    static Optional<Long> insert(Handle sql, Notice notice, boolean forAllSubscribers) {
        int added = sql.execute(
                "INSERT IGNORE INTO hotboard_notices (type, article_id, title, created_at, told_up_to)"
                        + " VALUES (?, ?, ?, ?, IF(?, 0, NULL))",
                notice.type().name(),
                notice.articleId(),
                notice.title(),
                notice.createdAt(),
                forAllSubscribers);
        return added == 0
                ? Optional.empty()
                : sql.select("SELECT LAST_INSERT_ID()").mapTo(Long.class).findOne();
    }

    /** Tells the users in {@code (after, upTo]} who had subscribed by the notice's time, and returns their number. */
    static int tell(Handle sql, long noticeId, long after, long upTo) {
        return sql.execute("""
                INSERT IGNORE INTO hotboard_inbox (user_id, notice_id)
                SELECT s.user_id, n.id FROM hotboard_notices n JOIN hotboard_subscribers s ON s.since <= n.created_at
                WHERE n.id = ? AND s.user_id > ? AND s.user_id <= ?""", noticeId, after, upTo);
    }
}

package dev.hotboard.notifications;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotboard.plumbing.sql.Database;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each user's subscription and notifications. */
record InboxTable(Database database, Clock clock) {
    record Item(
            String id,
            String type,
            String articleId,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String commentId,

            String title,
            Instant createdAt,
            boolean read) {}

    record Page(List<Item> items, @Nullable String nextCursor) {}

    void subscribe(long userId, boolean enabled) {
        database.run(sql -> enabled
                ? sql.execute(
                        "INSERT IGNORE INTO hotboard_subscribers (user_id, since) VALUES (?, ?)",
                        userId,
                        clock.instant().truncatedTo(ChronoUnit.MILLIS))
                : sql.execute("DELETE FROM hotboard_subscribers WHERE user_id = ?", userId));
    }

    boolean isSubscribed(long userId) {
        return database.run(
                sql -> sql.select("SELECT EXISTS (SELECT * FROM hotboard_subscribers WHERE user_id = ?)", userId)
                        .mapTo(Boolean.class)
                        .one());
    }

    /** The newest notifications with ids below {@code before}. */
    Page page(long userId, long before, int size) {
        List<Item> items = database.run(sql -> sql.select(
                        """
                        SELECT i.id, n.type, n.article_id, n.title, n.created_at, i.is_read, NULLIF(n.comment_id, 0)
                        FROM hotboard_inbox i FORCE INDEX (by_user) STRAIGHT_JOIN hotboard_notices n ON n.id = i.notice_id
                        WHERE i.user_id = ? AND i.id < ? AND n.created_at > ? AND NOT n.withdrawn ORDER BY i.id DESC LIMIT ?""", userId, before, clock.instant().minus(Notice.LIFETIME), size + 1)
                .map((row, context) -> new Item(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getString(7),
                        row.getString(4),
                        row.getTimestamp(5).toInstant(),
                        row.getBoolean(6)))
                .list());
        return items.size() > size
                ? new Page(items.subList(0, size), items.get(size - 1).id())
                : new Page(items, null);
    }

    long countUnread(long userId) {
        return database.run(sql -> sql.select("""
                        SELECT COUNT(*) FROM hotboard_inbox i FORCE INDEX (by_user) STRAIGHT_JOIN hotboard_notices n ON n.id = i.notice_id
                        WHERE i.user_id = ? AND NOT i.is_read AND n.created_at > ? AND NOT n.withdrawn""", userId, clock.instant().minus(Notice.LIFETIME))
                .mapTo(long.class)
                .one());
    }

    void markAllRead(long userId) {
        database.run(sql ->
                sql.execute("UPDATE hotboard_inbox SET is_read = TRUE WHERE user_id = ? AND NOT is_read", userId));
    }

    boolean isErased(long userId) {
        return database.run(
                sql -> sql.select("SELECT EXISTS (SELECT * FROM hotboard_erased_subscribers WHERE user_id = ?)", userId)
                        .mapTo(Boolean.class)
                        .one());
    }

    /** Whether the user has that notification. */
    boolean markRead(long userId, long id) {
        return database.run(sql -> sql.execute(
                        "UPDATE hotboard_inbox SET is_read = TRUE WHERE id = ? AND user_id = ?", id, userId))
                > 0;
    }
}

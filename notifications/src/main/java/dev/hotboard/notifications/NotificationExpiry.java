package dev.hotboard.notifications;

import dev.hotboard.plumbing.sql.Database;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Removes old notifications, in statements short enough to block nobody. */
record NotificationExpiry(Database database, Clock clock) {
    private static final int BATCH = 2_000;

    /** Notices outlast their notifications, so that an event at the very limit is still recognised as a repeat. */
    private static final Duration MARGIN = Duration.ofHours(1);

    void run() {
        Instant now = clock.instant();
        List<Long> expired = database.run(sql -> sql.select(
                        "SELECT id FROM hotboard_notices WHERE created_at < ?",
                        now.minus(Notice.LIFETIME).minus(MARGIN))
                .mapTo(Long.class)
                .list());
        for (long notice : expired) {
            deleteAll("hotboard_inbox WHERE notice_id = ?", notice);
            deleteAll("hotboard_notices WHERE id = ?", notice);
        }
        deleteAll("hotboard_recent_writers WHERE created_at < ?", now.minus(RecentWriters.LIFETIME));
    }

    private void deleteAll(String rows, Object argument) {
        int deleted;
        do {
            deleted = database.run(sql -> sql.execute("DELETE FROM " + rows + " LIMIT " + BATCH, argument));
        } while (deleted == BATCH);
    }
}

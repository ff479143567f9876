package dev.hotboard.notifications;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.sql.Database;
import io.micrometer.core.instrument.Counter;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/**
 * Puts an announcement into every subscriber's inbox. Each batch commits with the mark of how far it got, so any
 * instance can go on after a crash, and no subscriber passes through the JVM.
 */
final class FanOut {
    static final int BATCH = 2_000;

    private final Database database;
    private final Clock clock;
    private final Counter delivered;

    FanOut(Database database, Monitor monitor) {
        this.database = database;
        this.clock = monitor.clock();
        this.delivered = monitor.meters().counter("hotboard.notifications", "type", Notice.Type.ARTICLE_OPENED.name());
    }

    /** Queues an announcement, unless it is known or so old that its notice may have been known and expired. */
    void announce(String articleId, String title, Instant openedAt) {
        if (openedAt.isAfter(clock.instant().minus(Notice.LIFETIME))) {
            Notice notice = new Notice(Notice.Type.ARTICLE_OPENED, articleId, title, openedAt);
            database.useTransaction(sql -> NoticeTable.insert(sql, notice, true));
        }
    }

    /**
     * Delivers one batch of each unfinished announcement, so that neither a long nor a failing one holds up the others.
     *
     * @return whether anything was done, and so more may be left
     */
    boolean advance() {
        List<Long> unfinished = database.run(
                sql -> sql.select("SELECT id FROM hotboard_notices WHERE told_up_to IS NOT NULL ORDER BY id")
                        .mapTo(Long.class)
                        .list());
        boolean advanced = false;
        RuntimeException failed = null;
        for (long notice : unfinished) {
            try {
                Optional<Integer> told = database.inTransaction(sql -> tellNextBatch(sql, notice));
                told.ifPresent(delivered::increment);
                advanced |= told.isPresent();
            } catch (RuntimeException failure) {
                failed = failure;
            }
        }
        if (failed != null && !advanced) {
            throw failed;
        }
        return advanced;
    }

    /** Nothing if another instance holds the notice or has finished it. */
    private static Optional<Integer> tellNextBatch(Handle sql, long notice) {
        return sql.select(
                        "SELECT told_up_to FROM hotboard_notices WHERE id = ? AND told_up_to IS NOT NULL"
                                + " FOR UPDATE SKIP LOCKED",
                        notice)
                .mapTo(Long.class)
                .findOne()
                .map(after -> {
                    Optional<Long> last = sql.select(
                                    "SELECT user_id FROM hotboard_subscribers WHERE user_id > ? ORDER BY user_id LIMIT ?, 1",
                                    after,
                                    BATCH - 1)
                            .mapTo(Long.class)
                            .findOne();
                    sql.execute("UPDATE hotboard_notices SET told_up_to = ? WHERE id = ?", last.orElse(null), notice);
                    return NoticeTable.tell(sql, notice, after, last.orElse(Long.MAX_VALUE));
                });
    }
}

package dev.hotboard.notifications;

import dev.hotboard.events.Event;
import dev.hotboard.plumbing.sql.Database;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Takes back the notices whose article has been deleted, or whose user has been erased. */
record Withdrawals(Database database, Clock clock) {
    private static final String WITHDRAW =
            "UPDATE hotboard_notices SET withdrawn = TRUE, title = '', told_up_to = NULL WHERE ";

    /** A withdrawn notice of each kind keeps a creation that comes late, or again, from being told. */
    void ofArticles(List<Event> deletions) {
        Instant now = clock.instant();
        for (Event deletion : deletions) {
            database.useTransaction(sql -> {
                if (deletion.occurredAt().isAfter(now.minus(Notice.LIFETIME))) {
                    Stream.of(Notice.Type.ARTICLE_OPENED, Notice.Type.BECAME_HOT)
                            .forEach(type ->
                                    NoticeTable.insert(sql, new Notice(type, deletion.articleId(), "", now), false));
                }
                sql.execute(WITHDRAW + "article_id = ?", deletion.articleId());
            });
        }
    }

    void ofUser(long userId) {
        database.useTransaction(sql -> {
            sql.execute("INSERT IGNORE INTO hotboard_erased_subscribers (user_id) VALUES (?)", userId);
            sql.execute("DELETE FROM hotboard_subscribers WHERE user_id = ?", userId);
            sql.execute("DELETE FROM hotboard_inbox WHERE user_id = ?", userId);
            sql.select("SELECT article_id FROM hotboard_recent_writers WHERE writer_id = ?", userId)
                    .mapTo(String.class)
                    .list()
                    .forEach(article -> sql.execute(WITHDRAW + "article_id = ?", article));
        });
    }
}

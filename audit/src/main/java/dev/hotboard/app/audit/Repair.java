package dev.hotboard.app.audit;

import dev.hotboard.app.audit.Corrections.Share;
import dev.hotboard.app.audit.Difference.Adjust;
import dev.hotboard.app.audit.Difference.Remedy;
import dev.hotboard.app.audit.Difference.Resend;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventDraft;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.outbox.Outbox;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Stamp;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** Puts correcting events into the outbox. */
record Repair(AuditedInstallation site, Database database) {
    void apply(Remedy remedy, Verdict verdict) {
        if (remedy instanceof Adjust adjust) {
            adjust(adjust, verdict);
        } else if (remedy instanceof Resend resend) {
            database.useTransaction(sql -> resend(sql, resend, verdict));
        }
    }

    private void adjust(Adjust adjust, Verdict verdict) {
        Recount article = verdict.recount();
        RankingRules settings = verdict.served().rules().settings();
        Instant now = site.clock().instant();
        List<Share> shares = new Corrections(settings, now)
                .spread(
                        adjust,
                        new Recounts(database).byDay(article.id(), adjust.kind(), settings.zone()),
                        verdict.served().counts().days());
        EventType type = adjust.kind().step(adjust.amount() > 0).orElseThrow();
        long perEvent = type == EventType.ARTICLE_VIEWED ? EventDraft.MAX_VIEW_COUNT : 1;
        database.useTransaction(sql -> {
            for (Share share : shares) {
                for (long left = share.steps(); left > 0; left -= perEvent) {
                    // It occurs now, since an old event could be taken for one that an earlier release has counted.
                    append(sql, type, article, now, new Payload.Engagement(null, Math.min(left, perEvent), share.at()));
                }
            }
        });
    }

    private static void resend(Handle sql, Resend resend, Verdict verdict) {
        Recount article = verdict.recount();
        Recount.ArticleRow row = article.row();
        // Without the mark of an opening, so that nobody is notified again.
        Payload description = new Payload.Description(row.title(), row.boardId(), row.writerId(), null, null);
        switch (resend) {
            case CREATION -> append(sql, EventType.ARTICLE_CREATED, article, row.createdAt(), description);
            case DELETION -> append(sql, EventType.ARTICLE_DELETED, article, row.modifiedAt(), Payload.NONE);
            case EDIT -> {
                Stamp wrong = verdict.served().facts().core().edited();
                Instant at = wrong == null || wrong.at().isBefore(row.modifiedAt())
                        ? row.modifiedAt()
                        : wrong.at().plusMillis(1);
                if (claimEditTime(sql, article, at)) {
                    append(sql, EventType.ARTICLE_UPDATED, article, at, description);
                }
            }
        }
    }

    /** Makes the writer's next edit later than the correction. False if there has been one since the recount. */
    private static boolean claimEditTime(Handle sql, Recount article, Instant at) {
        return sql.execute(
                        "UPDATE hotboard_articles SET modified_at = ?, version = version + 1 WHERE id = ? AND version = ?",
                        at,
                        article.id(),
                        article.row().version())
                == 1;
    }

    private static void append(Handle sql, EventType type, Recount article, Instant at, Payload payload) {
        Outbox.append(sql, new Event("audit-" + UUID.randomUUID(), type, article.articleId(), at, payload));
    }
}

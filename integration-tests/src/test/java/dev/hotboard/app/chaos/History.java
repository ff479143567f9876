package dev.hotboard.app.chaos;

import static dev.hotboard.events.EventType.ARTICLE_CREATED;
import static dev.hotboard.events.EventType.ARTICLE_VIEWED;

import dev.hotboard.events.Event;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The events that must have been counted: each acknowledged write, and each unanswered one that MySQL has. */
final class History {
    /** In the order in which views are taken to have been saved, as MySQL keeps only their number. */
    private enum Odds {
        SAFE,
        AT_RISK,
        UNANSWERED
    }

    private record View(Write write, Odds odds) {}

    private final List<Write> writes = new ArrayList<>();
    private final List<Event> events;

    /** @param unsavedFor how long before a loss of Redis a view may have been acknowledged and still be lost */
    History(Ledger ledger, Fates fates, Duration unsavedFor, Findings findings) {
        Map<String, List<View>> views = new HashMap<>();
        for (Ledger.Acknowledged done : ledger.acknowledged()) {
            if (done.write().type() == ARTICLE_VIEWED) {
                boolean atRisk = ledger.redisLosses().stream().anyMatch(loss -> loss.mayHaveTaken(done, unsavedFor));
                add(views, new View(done.write(), atRisk ? Odds.AT_RISK : Odds.SAFE));
            } else {
                writes.add(done.write());
            }
        }
        for (Write write : ledger.unanswered()) {
            if (write.type() == ARTICLE_VIEWED) {
                add(views, new View(write, Odds.UNANSWERED));
            } else {
                fates.of(write).ifPresent(committed -> {
                    writes.add(committed);
                    findings.note("unanswered writes that were committed", 1);
                });
            }
        }
        long created =
                writes.stream().filter(write -> write.type() == ARTICLE_CREATED).count();
        findings.compare("articles", "MySQL", created, fates.articles());
        Map<String, Long> saved = fates.savedViews();
        views.forEach((id, sent) -> settle(id, sent, saved.getOrDefault(id, 0L), findings));

        events = new ArrayList<>(ledger.ingested());
        writes.forEach(write -> events.add(write.asEvent(events.size())));
    }

    List<Event> events() {
        return events;
    }

    private void settle(String articleId, List<View> sent, long saved, Findings findings) {
        long safe = sent.stream().filter(view -> view.odds() == Odds.SAFE).count();
        long atRisk = sent.stream().filter(view -> view.odds() == Odds.AT_RISK).count();
        long allowed = Math.max(safe, Math.min(saved, sent.size()));
        findings.compare("views", "MySQL, article " + articleId, allowed, saved);
        findings.note("views that a loss of Redis was allowed to take", atRisk);
        findings.note("views that it took", Math.max(0, safe + atRisk - allowed));
        sent.stream().sorted(Comparator.comparing(View::odds)).limit(saved).forEach(view -> writes.add(view.write()));
    }

    private static void add(Map<String, List<View>> views, View view) {
        views.computeIfAbsent(view.write().articleId(), id -> new ArrayList<>()).add(view);
    }
}

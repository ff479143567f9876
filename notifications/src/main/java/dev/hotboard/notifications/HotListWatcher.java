package dev.hotboard.notifications;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.rules.ListedArticle;
import io.micrometer.core.instrument.Counter;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells writers when their articles first show in the site's daily list. Used by one thread. */
final class HotListWatcher {
    private final Database database;
    private final RecentWriters writers;
    private final Clock clock;
    private final Counter delivered;

    /** Entries whose writer is not known yet: the ranker can be ahead of the notifier on the topic. */
    private final Map<String, Notice> waiting = new HashMap<>();

    private Set<String> listed = Set.of();

    HotListWatcher(Database database, RecentWriters writers, Monitor monitor) {
        this.database = database;
        this.writers = writers;
        this.clock = monitor.clock();
        this.delivered = monitor.meters().counter("hotboard.notifications", "type", Notice.Type.BECAME_HOT.name());
    }

    /** Takes today's list as it stands. Past days' lists never come here, so a change to them tells nobody. */
    void see(List<ListedArticle> entries) {
        Instant now = clock.instant();
        for (ListedArticle entry : entries) {
            if (!listed.contains(entry.id())) {
                waiting.putIfAbsent(entry.id(), new Notice(Notice.Type.BECAME_HOT, entry.id(), entry.title(), now));
            }
        }
        listed = entries.stream().map(ListedArticle::id).collect(Collectors.toSet());
        waiting.values().removeIf(notice -> notice.createdAt().isBefore(now.minus(RecentWriters.LIFETIME)));
        if (!waiting.isEmpty()) {
            Map<String, Optional<Long>> known = writers.of(waiting.keySet());
            for (Notice notice : List.copyOf(waiting.values())) {
                Optional<Long> writer = known.get(notice.articleId());
                if (writer != null) {
                    writer.ifPresent(user -> tell(user, notice));
                    waiting.remove(notice.articleId());
                }
            }
        }
    }

    /** The notice is stored even if the writer has notifications off, since a later entry is not the first. */
    private void tell(long writer, Notice notice) {
        int told = database.inTransaction(sql -> NoticeTable.insert(sql, notice, false)
                .map(id -> NoticeTable.tell(sql, id, writer - 1, writer))
                .orElse(0));
        delivered.increment(told);
    }
}

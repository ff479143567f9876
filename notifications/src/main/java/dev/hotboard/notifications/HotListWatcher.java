package dev.hotboard.notifications;

import static java.util.Objects.requireNonNull;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.ListedArticle;
import io.micrometer.core.instrument.Counter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tells writers when their articles first show in the site's daily list. Used by one thread. */
final class HotListWatcher {
    /** Longer than any two clocks differ. */
    private static final Duration OVERLAP = Duration.ofMinutes(10);

    private final Database database;
    private final RecentWriters writers;
    private final Clock clock;
    private final Counter delivered;

    /** Entries whose writer is not known yet: the ranker can be ahead of the notifier on the topic. */
    private final Map<String, Notice> waiting = new HashMap<>();

    private Set<String> listed = Set.of();
    private Set<String> caughtUp = Set.of();
    private Instant caughtUpTo = Instant.EPOCH;

    HotListWatcher(Database database, RecentWriters writers, Monitor monitor) {
        this.database = database;
        this.writers = writers;
        this.clock = monitor.clock();
        this.delivered = monitor.meters().counter("hotboard.notifications", "type", Notice.Type.BECAME_HOT.name());
    }

    /**
     * Takes the entries that the sink has noted, which include those that came and went while no notifier ran.
     *
     * @param entered gives each article that first entered since a time, with its own time
     * @param titles gives those of the articles that are still shown
     */
    void catchUp(
            Function<Instant, Map<String, Instant>> entered, Function<List<String>, Map<String, ArticleCard>> titles) {
        Instant now = clock.instant();
        Map<String, Instant> since = entered.apply(caughtUpTo.minus(OVERLAP));
        List<String> fresh =
                since.keySet().stream().filter(id -> !caughtUp.contains(id)).toList();
        if (!fresh.isEmpty()) {
            titles.apply(fresh)
                    .forEach((id, card) -> waiting.putIfAbsent(
                            id, new Notice(Notice.Type.BECAME_HOT, id, card.title(), requireNonNull(since.get(id)))));
        }
        caughtUp = since.keySet();
        caughtUpTo = now;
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
        int told = database.inTransaction(sql -> NoticeTable.insertFor(sql, notice, writer));
        delivered.increment(told);
    }
}

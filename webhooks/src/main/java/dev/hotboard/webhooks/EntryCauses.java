package dev.hotboard.webhooks;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.StoredArticles;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Minutes;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether an article has entered one webhook's top as news or through an import of old history. Events do not say
 * how they came, so it goes by their times.
 */
final class EntryCauses {
    /** An import's removals move its other articles up, which is no news either. */
    private static final Duration IMPORT_AFTERMATH = Duration.ofMinutes(10);

    enum Cause {
        NEWS,
        OLD_HISTORY,
        /** The article's tally has not reached Redis yet. */
        NOT_YET_KNOWN
    }

    private record Look(ServedList list, List<ListEntry> top) {}

    private final int places;
    private final ArticleReader articles;
    private @Nullable Look previous;
    private Instant importedAt = Instant.EPOCH;

    EntryCauses(int places, ArticleReader articles) {
        this.places = places;
        this.articles = articles;
    }

    /** Takes each look at the top, and gives the causes for those of its entries that are new. */
    Map<ListEntry, Cause> of(ServedList list, List<ListEntry> top, List<ListEntry> entered, Instant now) {
        Map<ListEntry, Cause> causes = new HashMap<>();
        if (!entered.isEmpty()) {
            StoredArticles tallies =
                    articles.read(entered.stream().map(ListEntry::articleId).toList());
            boolean isCalm = now.isAfter(importedAt.plus(IMPORT_AFTERMATH));
            for (ListEntry entry : entered) {
                causes.put(entry, isCalm && hasMovedUp(entry, list) ? Cause.NEWS : byTimes(entry, list, tallies, now));
            }
        }
        if (causes.containsValue(Cause.OLD_HISTORY)) {
            importedAt = now;
        }
        previous = new Look(list, top);
        return causes;
    }

    /** Whether its score would not have been enough at the last look, so that others must have made room. */
    private boolean hasMovedUp(ListEntry entry, ServedList list) {
        Look before = previous;
        if (before == null
                || before.top.size() < places
                || before.list.generation().version() != list.generation().version()
                || !before.list.request().equals(list.request())
                || before.top.stream().anyMatch(listed -> listed.articleId().equals(entry.articleId()))) {
            return false;
        }
        ListEntry then = list.scorer().aged(entry, minuteOf(before.list));
        return then != null && then.compareTo(before.top.get(places - 1)) > 0;
    }

    private static Cause byTimes(ListEntry entry, ServedList list, StoredArticles tallies, Instant now) {
        LocalDate yesterday = LocalDate.ofInstant(now, ZoneOffset.UTC).minusDays(1);
        Instant created = Instant.ofEpochMilli(entry.place().createdAt());
        if (!LocalDate.ofInstant(created, ZoneOffset.UTC).isBefore(yesterday)
                || tallies.hasSignalSince(entry.articleId(), yesterday)) {
            return Cause.NEWS;
        }
        return accountsFor(tallies, entry, list) ? Cause.OLD_HISTORY : Cause.NOT_YET_KNOWN;
    }

    /** Tallies reach Redis after the lists, so one may still lack the very event that listed its article. */
    private static boolean accountsFor(StoredArticles tallies, ListEntry entry, ServedList list) {
        String id = entry.articleId();
        ArticleFacts facts = tallies.factsOf(id);
        return tallies.areCountedIn(list.generation())
                && facts.visibleBoard() != null
                && entry.equals(list.scorer()
                        .entryOf(
                                id,
                                facts,
                                tallies.countsOf(id, list.generation()),
                                list.request().period(),
                                minuteOf(list)));
    }

    private static long minuteOf(ServedList list) {
        Instant asOf = list.asOf();
        return asOf == null ? 0 : Minutes.of(asOf);
    }
}

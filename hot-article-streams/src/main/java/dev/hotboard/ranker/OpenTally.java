package dev.hotboard.ranker;

import dev.hotboard.events.Event;
import dev.hotboard.ranking.Facts;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Stamp;
import dev.hotboard.ranking.Tally;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A tally that has been read from its store, and a note of which lists its changes since then can affect. */
final class OpenTally {
    private static final ListId TRENDING = new ListId(Ranking.TRENDING, null, null);

    private final Tally tally;
    private final int storedBytes;
    private final Facts before;
    private final @Nullable String shelfBefore;
    private final SortedSet<LocalDate> dates = new TreeSet<>();
    private final NewIds newIds = new NewIds();

    /** @param storedBytes 0 for an article that is not in the store yet */
    OpenTally(Tally tally, int storedBytes) {
        this.tally = tally;
        this.storedBytes = storedBytes;
        this.before = tally.facts();
        this.shelfBefore = shelf();
    }

    Tally tally() {
        return tally;
    }

    NewIds newIds() {
        return newIds;
    }

    int storedBytes() {
        return storedBytes;
    }

    void count(Event event) {
        dates.add(tally.count(event));
    }

    void describe(Event event) {
        // First, because a delete drops the dates.
        touchAllDates();
        tally.describe(event);
    }

    void touchAllDates() {
        dates.addAll(tally.dates());
    }

    @Nullable
    String boardBefore() {
        return before.visibleBoard();
    }

    @Nullable
    String shelfBefore() {
        return shelfBefore;
    }

    /** Where the index of live articles holds this one: under its board, under "" if it is not visible, or nowhere. */
    @Nullable
    String shelf() {
        return tally.isLive() ? Objects.requireNonNullElse(tally.facts().visibleBoard(), "") : null;
    }

    /** The site's lists in which the article may stand differently than before. */
    List<ListId> touchedLists(RankingRules rules, LocalDate firstKeptDate) {
        List<ListId> lists = new ArrayList<>();
        lists.add(TRENDING);
        LocalDate created = creationDate(tally.facts(), rules);
        LocalDate createdBefore = creationDate(before, rules);
        ListId lastWeek = null;
        for (LocalDate date : dates) {
            ListId week = new ListId(Ranking.WEEKLY, date, null);
            if (!week.equals(lastWeek) && !week.endsBefore(firstKeptDate)) {
                lists.add(week);
                lastWeek = week;
            }
            if (!date.isBefore(firstKeptDate)) {
                lists.add(new ListId(Ranking.ACTIVE, date, null));
                if (date.equals(created) || date.equals(createdBefore)) {
                    lists.add(new ListId(Ranking.DAILY, date, null));
                }
            }
        }
        return lists;
    }

    private static @Nullable LocalDate creationDate(Facts facts, RankingRules rules) {
        Stamp created = facts.created();
        return created == null ? null : rules.dateOf(created.at());
    }
}

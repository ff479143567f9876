package dev.hotboard.ranker;

import dev.hotboard.events.Event;
import dev.hotboard.ranking.Description;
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
    private final boolean wasStored;
    private final Facts before;
    private final @Nullable String indexedBoardBefore;
    private final SortedSet<LocalDate> dates = new TreeSet<>();

    private boolean changed;

    OpenTally(Tally tally, boolean wasStored) {
        this.tally = tally;
        this.wasStored = wasStored;
        this.before = tally.facts();
        this.indexedBoardBefore = indexedBoard();
    }

    Tally tally() {
        return tally;
    }

    boolean wasStored() {
        return wasStored;
    }

    /** At most what its title and url take on the heap. */
    int textBytes() {
        Description text = tally.facts().description();
        return text == null
                ? 0
                : Character.BYTES
                        * (text.title().length()
                                + Objects.toString(text.url(), "").length());
    }

    /** @param expired whether the event is from before the retention */
    void take(Event event, boolean expired) {
        changed = true;
        if (expired) {
            tally.countInTotalsOnly(event);
        } else if (event.type().isEngagement()) {
            dates.add(tally.count(event));
        } else {
            // First, because a delete drops the dates.
            touchAllDates();
            tally.describe(event);
        }
    }

    boolean hasChanged() {
        return changed;
    }

    void touchAllDates() {
        dates.addAll(tally.dates());
    }

    @Nullable
    String boardBefore() {
        return before.visibleBoard();
    }

    @Nullable
    String indexedBoardBefore() {
        return indexedBoardBefore;
    }

    /** Where the index of live articles holds this one: under its board, under "" if it is not visible, or nowhere. */
    @Nullable
    String indexedBoard() {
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

package dev.hotboard.ranking;

import dev.hotboard.events.Event;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Everything known about one article. It holds counts and no scores, so it outlives a change of weights.
 *
 * @deprecated It knows only likes, comments and views. The HTTP API serves all of a site's signals.
 */
@Deprecated
public final class Tally {
    /** An order in which counters and ids that start with a time rise. */
    public static final Comparator<String> ID_ORDER =
            (one, other) -> one.length() != other.length() ? one.length() - other.length() : one.compareTo(other);

    private final String articleId;
    private final RankingRules rules;

    Facts facts = Facts.UNKNOWN;
    Counts totals = Counts.ZERO;
    String highestEventId = "";
    final NavigableMap<LocalDate, Counts> days = new TreeMap<>();
    final Heat heat = new Heat();

    /** The tally of an article without events. */
    public Tally(String articleId, RankingRules rules) {
        this.articleId = articleId;
        this.rules = rules;
    }

    public String articleId() {
        return articleId;
    }

    public Facts facts() {
        return facts;
    }

    /** The net counts of all time, which never expire. */
    public Counts totals() {
        return totals;
    }

    /** The net counts of the list's period; for {@code trending}, the totals. The list's board plays no part. */
    public Counts countsIn(ListId list) {
        LocalDate first = list.date();
        if (first == null) {
            return totals;
        }
        if (list.ranking() != Ranking.WEEKLY) {
            return days.getOrDefault(first, Counts.ZERO);
        }
        Counts sum = Counts.ZERO;
        for (Counts day : days.subMap(first, first.plusWeeks(1)).values()) {
            sum = sum.plus(day);
        }
        return sum;
    }

    /** The score in {@code trending} at that instant, also if it is too low to be listed or negative. */
    public double trendingScore(Instant now) {
        return heat.fadedAt(now, rules);
    }

    /** The dates that have counts. */
    public Set<LocalDate> dates() {
        return Collections.unmodifiableSet(days.keySet());
    }

    /** Whether it holds anything that could give it a score, and that will expire. */
    public boolean isLive() {
        return !days.isEmpty() || !heat.eras.isEmpty();
    }

    /** What keeps a created article out of the list's ranking and period, if anything does. */
    public @Nullable Exclusion exclusionFrom(ListId list) {
        Stamp created = facts.created();
        Description description = facts.description();
        if (facts.hidden()) {
            return Exclusion.HIDDEN;
        }
        if (description != null && rules.unrankedBoards().contains(description.boardId())) {
            return Exclusion.UNRANKED_BOARD;
        }
        return list.ranking() == Ranking.DAILY
                        && created != null
                        && !rules.dateOf(created.at()).equals(list.date())
                ? Exclusion.NOT_CREATED_TODAY
                : null;
    }

    /** The article as it stands in the list's ranking and period, or null if it does not qualify. */
    public @Nullable Candidate candidateIn(ListId list) {
        Stamp created = facts.created();
        Description description = facts.description();
        if (created == null || description == null || exclusionFrom(list) != null) {
            return null;
        }
        Counts counts = countsIn(list);
        Score score = list.ranking().isDated() ? points(counts) : heat.score(rules.weights());
        return score == null
                ? null
                : new Candidate(new Place(score, created.at().toEpochMilli(), articleId), description, counts);
    }

    /** Notes the id, and tells whether it is above all earlier ones in {@link #ID_ORDER}, and so is certain to be new. */
    public boolean risesTo(String eventId) {
        boolean rises = ID_ORDER.compare(eventId, highestEventId) > 0;
        if (rises) {
            highestEventId = eventId;
        }
        return rises;
    }

    /** Takes in a creation, an edit, a hide, an unhide or a delete. */
    public void describe(Event event) {
        facts = facts.with(event);
        if (facts.deleted()) {
            days.clear();
            heat.eras.clear();
        }
    }

    /** Counts a like, comment or view, and returns its date. */
    public LocalDate count(Event event) {
        Counts step = Counts.of(event);
        LocalDate date = rules.dateOf(event.countsAt());
        totals = totals.plus(step);
        if (!facts.deleted()) {
            days.merge(date, step, Counts::plus);
            heat.add(step, event.countsAt(), rules.halfLife());
        }
        return date;
    }

    /** Counts a like, comment or view from before the retention. */
    public void countInTotalsOnly(Event event) {
        totals = totals.plus(Counts.of(event));
    }

    /** Drops what no list needs any more, and tells whether there was any. A day stays as long as its week does. */
    public boolean expire(Instant now) {
        SortedMap<LocalDate, Counts> expired =
                days.headMap(rules.firstKeptDate(now).with(DayOfWeek.MONDAY));
        boolean hadExpiredDays = !expired.isEmpty();
        expired.clear();
        return heat.expire(now, rules.halfLife()) || hadExpiredDays;
    }

    private @Nullable Score points(Counts counts) {
        long points = rules.weights().points(counts);
        return points > 0 ? Score.ofPoints(points) : null;
    }
}

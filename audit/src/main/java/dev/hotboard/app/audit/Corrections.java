package dev.hotboard.app.audit;

import dev.hotboard.app.audit.Difference.Adjust;
import dev.hotboard.app.audit.Recounts.Day;
import dev.hotboard.history.Step;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.RankingRules;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Spreads a correction over the days on which the tally departs from MySQL. */
record Corrections(RankingRules settings, Instant now) {
    /** What counts at this time is in the totals and in no window. */
    static final Instant TOTALS_ONLY = Instant.ofEpochMilli(Step.TIMELESS);

    /** That many steps, which all count at one time. */
    record Share(Instant at, long steps) {}

    /** @param served the counts of the days within the retention; those of earlier days are not in Redis */
    List<Share> spread(Adjust adjust, NavigableMap<LocalDate, Day> stored, Map<LocalDate, Counts> served) {
        LocalDate firstKept = settings.firstKeptDate(now);
        NavigableSet<LocalDate> dates = new TreeSet<>(stored.keySet());
        dates.addAll(served.keySet());
        List<Share> shares = new ArrayList<>();
        long left = Math.abs(adjust.amount());
        for (LocalDate date : dates.tailSet(firstKept, true).descendingSet()) {
            Day day = stored.getOrDefault(date, new Day(0, endOf(date)));
            long counted = adjust.kind().of(served.getOrDefault(date, Counts.ZERO));
            long steps = Math.min(left, (day.net() - counted) * Long.signum(adjust.amount()));
            if (steps > 0) {
                shares.add(new Share(day.last().isBefore(now) ? day.last() : now, steps));
                left -= steps;
            }
        }
        if (left > 0) {
            shares.addAll(spreadOverEarlierDays(
                    left, adjust.amount() > 0 ? stored.headMap(firstKept).values() : List.of()));
        }
        return shares;
    }

    /** The days are certain only if there is one, or if all of theirs is missing. A guess could spoil a past list. */
    private static List<Share> spreadOverEarlierDays(long steps, Collection<Day> days) {
        long stored = days.stream().mapToLong(Day::net).sum();
        boolean areCertain = steps == stored || (days.size() == 1 && steps < stored);
        return areCertain
                ? days.stream()
                        .map(day -> new Share(day.last(), Math.min(steps, day.net())))
                        .toList()
                : List.of(new Share(TOTALS_ONLY, steps));
    }

    private Instant endOf(LocalDate date) {
        return date.plusDays(1).atStartOfDay(settings.zone()).toInstant().minusMillis(1);
    }
}

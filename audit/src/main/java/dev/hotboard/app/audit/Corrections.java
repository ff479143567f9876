package dev.hotboard.app.audit;

import dev.hotboard.app.audit.Difference.Adjust;
import dev.hotboard.app.audit.Recounts.Day;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Tally;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Spreads a correction over the days on which the tally departs from MySQL. */
record Corrections(RankingRules rules, Instant now) {
    /** That many steps, all at one time. */
    record Share(Instant at, long steps) {}

    List<Share> spread(Adjust adjust, NavigableMap<LocalDate, Day> stored, Tally tally) {
        LocalDate firstKept = rules.firstKeptDate(now);
        NavigableSet<LocalDate> dates = new TreeSet<>(stored.keySet());
        dates.addAll(tally.dates());
        List<Share> shares = new ArrayList<>();
        long left = Math.abs(adjust.amount());
        for (LocalDate date : dates.tailSet(firstKept, true).descendingSet()) {
            Day day = stored.getOrDefault(
                    date,
                    new Day(
                            0,
                            date.plusDays(1)
                                    .atStartOfDay(rules.zone())
                                    .toInstant()
                                    .minusMillis(1)));
            long served = adjust.kind().of(tally.countsIn(new ListId(Ranking.ACTIVE, date, null)));
            long steps = Math.min(left, (day.net() - served) * Long.signum(adjust.amount()));
            if (steps > 0) {
                shares.add(new Share(day.last().isBefore(now) ? day.last() : now, steps));
                left -= steps;
            }
        }
        if (left > 0) {
            // No kept day accounts for these, so they are dated where they change the totals and no list.
            shares.add(
                    new Share(firstKept.minusWeeks(1).atStartOfDay(rules.zone()).toInstant(), left));
        }
        return shares;
    }
}

package dev.hotboard.rules;

import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One ranking of a site's rules.
 *
 * @param articles the window in which listed articles were created
 * @param events the window in which events count
 * @param above listed are finite scores above it
 * @param size how deep a list goes
 * @param by what has lists of its own, beside the site
 * @param keep how long a dated list is served after its last day
 */
public record RankingRule(
        String name,
        String title,
        Formula score,
        Window articles,
        Window events,
        @Nullable Duration halfLife,
        double above,
        int size,
        Set<Dimension> by,
        @Nullable Variety variety,
        Duration keep) {

    /** Going down the order, an article is skipped if its writer or board has {@code max} already. */
    public record Variety(Dimension per, int max) {
        /** Null for an article with no writer, which is never skipped. */
        public @Nullable String groupOf(ListEntry entry) {
            return per == Dimension.WRITER ? entry.writerId() : entry.boardId();
        }

        /** A test for the entries of one list, to be asked of each in their order. */
        public Predicate<ListEntry> newFilter() {
            Map<String, Integer> taken = new HashMap<>();
            return entry -> {
                String group = groupOf(entry);
                return group == null || taken.merge(group, 1, Integer::sum) <= max;
            };
        }
    }

    /** The length of its periods; null if it has one list for all time. */
    public Window.@Nullable Calendar calendar() {
        return articles instanceof Window.Calendar unit ? unit : events instanceof Window.Calendar unit ? unit : null;
    }

    public boolean isDated() {
        return calendar() != null;
    }

    /** The period that holds the date; null if the ranking has no periods. */
    public @Nullable LocalDate periodOf(LocalDate date) {
        Window.Calendar unit = calendar();
        return unit == null ? null : unit.periodOf(date);
    }

    /** The first day of the oldest period that still has lists; null if the ranking has no periods. */
    public @Nullable LocalDate oldestKeptPeriod(Instant now, RankingRules settings) {
        return periodOf(settings.dateOf(now.minus(keep)));
    }

    /** Whether its lists move on each minute with no event. */
    public boolean dependsOnMinute() {
        return articles instanceof Window.Rolling || events instanceof Window.Rolling;
    }

    /** The variety in the list of a single board, tag or writer, or with null in any other list. */
    public @Nullable Variety varietyWithin(@Nullable Dimension own) {
        return variety == null || variety.per() == own ? null : variety;
    }

    /** The list that some candidates make, in the site's list or that of a single board, tag or writer. */
    public List<ListEntry> order(Collection<ListEntry> candidates, @Nullable Dimension own) {
        Variety applied = varietyWithin(own);
        Predicate<ListEntry> admitted = applied == null ? entry -> true : applied.newFilter();
        return candidates.stream().sorted().filter(admitted).limit(size).toList();
    }
}

package dev.hotboard.lists;

import dev.hotboard.rules.Dimension;
import java.time.LocalDate;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Names one list.
 *
 * @param generation the version of the rules
 * @param period its first day; null if the ranking has no periods
 */
public record ListKey(
        long generation, String ranking, @Nullable LocalDate period, Scope scope) {
    private static final String UNDATED = "now";

    /** Reads what {@link #toString} wrote. */
    public static ListKey parse(String text) {
        String[] parts = text.split(":", 5);
        return new ListKey(
                Long.parseLong(parts[0]),
                parts[1],
                parts[2].equals(UNDATED) ? null : LocalDate.parse(parts[2]),
                parts.length == 3
                        ? Scope.SITE
                        : new Scope(Dimension.valueOf(parts[3].toUpperCase(Locale.ROOT)), parts[4]));
    }

    public ListKey in(Scope other) {
        return new ListKey(generation, ranking, period, other);
    }

    /** Its name in the ranker's stores and in Redis. The id comes last, so that it may contain anything. */
    @Override
    public String toString() {
        String site = generation + ":" + ranking + ':' + (period == null ? UNDATED : period);
        Dimension by = scope.by();
        return by == null ? site : site + ':' + by.label() + ':' + scope.id();
    }
}

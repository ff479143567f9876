package dev.hotboard.projection;

import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.Scope;
import dev.hotboard.rules.RankingRule;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list to read: the site's, that of one board, tag or writer, or that of several boards together.
 *
 * @param period its first day; null if the ranking has no periods
 */
public record ListRequest(String ranking, @Nullable LocalDate period, List<Scope> scopes) {
    public ListRequest {
        scopes = scopes.stream().distinct().toList();
    }

    /** The list of the period that holds the date. */
    public static ListRequest of(RankingRule ranking, LocalDate date, Scope scope) {
        return new ListRequest(ranking.name(), ranking.periodOf(date), List.of(scope));
    }

    /** The stored lists that it is made of. */
    public List<ListKey> keysIn(long generation) {
        return scopes.stream()
                .map(scope -> new ListKey(generation, ranking, period, scope))
                .toList();
    }
}

package dev.hotboard.webhooks;

import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.Scope;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.SiteRules;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The first places of a ranking's present list.
 *
 * @param boardId null for the site's list
 */
record WatchedTop(String ranking, @Nullable String boardId, int places) {
    /** Why the rules have no such top, if they have none. */
    Optional<String> faultUnder(SiteRules rules) {
        RankingRule rule = rules.scorer(ranking).map(Scorer::rule).orElse(null);
        if (rule == null) {
            return Optional.of(rules.noSuchRanking(ranking));
        }
        if (boardId != null && !rule.by().contains(Dimension.BOARD)) {
            return Optional.of("boardId does not apply to " + ranking + ", whose option by lacks board.");
        }
        return places > rule.size()
                ? Optional.of("top must be at most " + rule.size() + ", which is the size of " + ranking + ".")
                : Optional.empty();
    }

    /** Nothing if the rules lack the ranking. */
    Optional<ListRequest> listUnder(SiteRules rules, Instant now) {
        return rules.scorer(ranking)
                .map(scorer -> ListRequest.of(scorer.rule(), rules.settings().dateOf(now), Scope.ofBoard(boardId)));
    }

    boolean isPartOf(ListKey list) {
        return list.ranking().equals(ranking) && list.scope().equals(Scope.ofBoard(boardId));
    }

    List<ListEntry> firstOf(List<ListEntry> entries) {
        return entries.subList(0, Math.min(places, entries.size()));
    }
}

package dev.hotboard.app.audit;

import dev.hotboard.ranking.Tally;
import java.util.List;

/**
 * The outcome of one look at one article.
 *
 * @param busy whether it changed during the look, which leaves a margin around its counts and its lists unchecked
 */
record Verdict(Recount recount, Tally tally, boolean busy, List<Difference> differences) {
    Verdict withoutLists() {
        List<Difference> rest = differences.stream()
                .filter(difference -> !difference.remedy().equals(ListCheck.REFILL))
                .toList();
        return new Verdict(recount, tally, busy || rest.size() < differences.size(), rest);
    }

    boolean isSettled() {
        return !busy && differences.isEmpty();
    }
}

package dev.hotboard.app.audit;

import java.util.List;

/**
 * The outcome of one look at one article.
 *
 * @param busy whether it, the rules or the minute changed during the look, which leaves a margin around its counts and its lists unchecked
 */
record Verdict(Recount recount, ServedArticle served, boolean busy, List<Difference> differences) {
    Verdict withoutLists() {
        List<Difference> rest = differences.stream()
                .filter(difference -> !difference.remedy().equals(ListCheck.REFILL))
                .toList();
        return new Verdict(recount, served, busy || rest.size() < differences.size(), rest);
    }

    boolean isSettled() {
        return !busy && differences.isEmpty();
    }
}

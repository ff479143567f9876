package dev.hotboard.query.score;

import dev.hotboard.lists.Scope;
import dev.hotboard.query.score.Explanation.Standing;
import dev.hotboard.ranking.Place;
import dev.hotboard.ranking.Score;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.Scorer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An article that a ranking would list if its score were high enough. */
record Contender(Scorer scorer, ListEntry entry, Instant now) {
    private static final Score EQUAL = new Score(1, 0);

    Standing standingIn(List<ListEntry> list, Scope scope) {
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i).articleId().equals(entry.articleId())) {
                return new Standing(i + 1, BigInteger.ZERO);
            }
        }
        ListEntry rival = rivalIn(list, scope);
        if (rival == null) {
            return new Standing(null, toPass(scorer.rule().above(), false));
        }
        boolean winsTie = tied(entry).compareTo(tied(rival)) < 0;
        return new Standing(null, toPass(scorer.scoreOf(rival, now.toEpochMilli()), winsTie));
    }

    /** The entry whose place it must take; null if a place is free. */
    private @Nullable ListEntry rivalIn(List<ListEntry> list, Scope scope) {
        RankingRule.Variety variety = scorer.rule().varietyWithin(scope.by());
        String group = variety == null ? null : variety.groupOf(entry);
        if (variety != null && group != null) {
            List<ListEntry> alike = list.stream()
                    .filter(other -> group.equals(variety.groupOf(other)))
                    .toList();
            if (alike.size() >= variety.max()) {
                return alike.get(alike.size() - 1);
            }
        }
        return list.size() < scorer.rule().size() ? null : list.get(list.size() - 1);
    }

    private BigInteger toPass(Number bar, boolean equalIsEnough) {
        Number score = scorer.scoreOf(entry, now.toEpochMilli());
        BigDecimal gap = new BigDecimal(bar.toString()).subtract(new BigDecimal(score.toString()));
        BigDecimal points = equalIsEnough
                ? gap.setScale(0, RoundingMode.CEILING)
                : gap.setScale(0, RoundingMode.FLOOR).add(BigDecimal.ONE);
        return points.toBigInteger().max(BigInteger.ZERO);
    }

    private static Place tied(ListEntry entry) {
        return new Place(EQUAL, entry.place().createdAt(), entry.articleId());
    }
}

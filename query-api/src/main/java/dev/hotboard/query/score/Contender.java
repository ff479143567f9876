package dev.hotboard.query.score;

import dev.hotboard.query.score.Explanation.Standing;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.Place;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Score;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.List;

/** An article that a ranking would list if its score were high enough. */
record Contender(String id, Instant createdAt, Ranking ranking, Number score) {
    private static final Score EQUAL = new Score(1, 0);

    Standing standingIn(List<Entry> list, int topSize) {
        for (Entry entry : list) {
            if (entry.id().equals(id)) {
                return new Standing(entry.rank(), BigInteger.ZERO);
            }
        }
        if (list.size() < topSize) {
            return new Standing(null, ranking.isDated() ? toPass(0, false) : toPass(RankingRules.TRENDING_CUT, true));
        }
        Entry last = list.get(list.size() - 1);
        boolean winsTie = tied(createdAt, id).compareTo(tied(last.createdAt(), last.id())) < 0;
        return new Standing(null, toPass(last.score(), winsTie));
    }

    private BigInteger toPass(Number bar, boolean equalIsEnough) {
        BigDecimal gap = new BigDecimal(bar.toString()).subtract(new BigDecimal(score.toString()));
        BigDecimal points = equalIsEnough
                ? gap.setScale(0, RoundingMode.CEILING)
                : gap.setScale(0, RoundingMode.FLOOR).add(BigDecimal.ONE);
        return points.toBigInteger().max(BigInteger.ZERO);
    }

    private static Place tied(Instant createdAt, String id) {
        return new Place(EQUAL, createdAt.toEpochMilli(), id);
    }
}

package dev.hotboard.ranking;

import dev.hotboard.events.EventAge;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An article's likes, comments and views, each multiplied by 2^(its time / half-life).
 *
 * <p>Floating-point sums depend on their order, so these are integers. To keep them short, time is cut into fixed eras,
 * each with exact sums of its own, and only the eras near the newest are kept. Neither step depends on the order of
 * events.
 */
final class Heat {
    /** The binary places to which one event's factor is rounded. */
    static final int UNIT_BITS = 40;

    private static final int HALF_LIVES_PER_ERA = 32;
    /** After 96 half-lives, the largest possible sum is under a millionth of a point. */
    private static final int ERAS_THAT_MATTER = 3;

    private static final double LN_2 = StrictMath.log(2);

    record Sums(BigInteger likes, BigInteger comments, BigInteger views) {
        Sums plus(Sums other) {
            return new Sums(likes.add(other.likes), comments.add(other.comments), views.add(other.views));
        }

        BigInteger weighted(Weights weights) {
            return times(likes, weights.like())
                    .add(times(comments, weights.comment()))
                    .add(times(views, weights.view()));
        }
    }

    final NavigableMap<Long, Sums> eras = new TreeMap<>();

    /** 2^(the fraction of a half-life that has passed at this time), in fixed point and the same on every machine. */
    static long unit(long millis, long halfLifeMillis) {
        double fraction = (double) Math.floorMod(millis, halfLifeMillis) / halfLifeMillis;
        return (long) (StrictMath.exp(fraction * LN_2) * (1L << UNIT_BITS));
    }

    void add(Counts step, Instant at, Duration halfLife) {
        long millis = at.toEpochMilli();
        long halfLives = Math.floorDiv(millis, halfLife.toMillis());
        BigInteger factor = BigInteger.valueOf(unit(millis, halfLife.toMillis()))
                .shiftLeft(Math.floorMod(halfLives, HALF_LIVES_PER_ERA));
        Sums added = new Sums(times(factor, step.likes()), times(factor, step.comments()), times(factor, step.views()));
        eras.merge(Math.floorDiv(halfLives, HALF_LIVES_PER_ERA), added, Sums::plus);
        long oldest = eras.lastKey() - erasKept(halfLife);
        while (eras.firstKey() < oldest) {
            eras.pollFirstEntry();
        }
    }

    /** The weighted sum, if it is above zero. */
    @Nullable
    Score score(Weights weights) {
        double sum = sum(weights);
        return sum > 0 ? Score.ofHeat(sum, exponent()) : null;
    }

    double fadedAt(Instant now, RankingRules rules) {
        double sum = sum(rules.weights());
        return sum == 0
                ? 0
                : Math.copySign(Score.ofHeat(Math.abs(sum), exponent()).fadedAt(now, rules.halfLife()), sum);
    }

    /** Forgets everything once even the newest era no longer matters, and tells whether it did. */
    boolean expire(Instant now, Duration halfLife) {
        long era = Math.floorDiv(now.toEpochMilli(), halfLife.toMillis() * HALF_LIVES_PER_ERA);
        if (eras.isEmpty() || eras.lastKey() >= era - erasKept(halfLife)) {
            return false;
        }
        eras.clear();
        return true;
    }

    private double sum(Weights weights) {
        BigInteger sum = BigInteger.ZERO;
        for (Map.Entry<Long, Sums> era : eras.entrySet()) {
            int shift = (int) (era.getKey() - eras.firstKey()) * HALF_LIVES_PER_ERA;
            sum = sum.add(era.getValue().weighted(weights).shiftLeft(shift));
        }
        return sum.doubleValue();
    }

    private long exponent() {
        return eras.firstKey() * HALF_LIVES_PER_ERA - UNIT_BITS;
    }

    /** The newest event may lie ahead of the clock, which with a half-life of seconds is several eras. */
    private static long erasKept(Duration halfLife) {
        return ERAS_THAT_MATTER + EventAge.MAX_AHEAD.toMillis() / (halfLife.toMillis() * HALF_LIVES_PER_ERA);
    }

    private static BigInteger times(BigInteger value, long factor) {
        return factor == 1 ? value : value.multiply(BigInteger.valueOf(factor));
    }
}

package dev.hotboard.ranking;

import java.time.Duration;
import java.time.Instant;

/** A score as a sort key: two numbers whose order never changes with time. Each kind of formula has its own way to them. */
public record Score(long major, long minor) implements Comparable<Score> {
    private static final int FRACTION_BITS = 52;
    private static final long BEYOND_DOUBLES = 2_000;

    static Score ofPoints(long points) {
        return new Score(points, 0);
    }

    /** The score {@code value × 2^exponent}. */
    static Score ofHeat(double value, long exponent) {
        long fraction = Double.doubleToLongBits(value) & ((1L << FRACTION_BITS) - 1);
        return new Score(exponent + Math.getExponent(value), fraction);
    }

    /** The lowest score that {@code trending} lists at that instant. */
    public static Score trendingCutAt(Instant instant, Duration halfLife) {
        long millis = instant.toEpochMilli();
        return ofHeat(
                RankingRules.TRENDING_CUT * (double) Heat.unit(millis, halfLife.toMillis()),
                Math.floorDiv(millis, halfLife.toMillis()) - Heat.UNIT_BITS);
    }

    /** What a {@code trending} score has faded to. */
    double fadedAt(Instant now, Duration halfLife) {
        long millis = now.toEpochMilli();
        double significand = 1 + Math.scalb((double) minor, -FRACTION_BITS);
        long exponent = major + Heat.UNIT_BITS - Math.floorDiv(millis, halfLife.toMillis());
        return Math.scalb(significand / Heat.unit(millis, halfLife.toMillis()), (int)
                Math.max(-BEYOND_DOUBLES, Math.min(BEYOND_DOUBLES, exponent)));
    }

    @Override
    public int compareTo(Score other) {
        return major != other.major ? Long.compare(major, other.major) : Long.compare(minor, other.minor);
    }
}

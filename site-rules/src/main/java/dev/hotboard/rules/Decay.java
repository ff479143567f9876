package dev.hotboard.rules;

import dev.hotboard.ranking.Score;
import java.math.BigInteger;

/**
 * Counts that halve with time. A step adds its count times 2^(its time / half-life) to a sum, the heat. All articles fade
 * alike, so their order changes only with events, and a reader scales the heat to the present.
 *
 * <p>Floating-point sums depend on their order, so heat is an integer. To keep it short, time is cut into eras, each with
 * an exact sum of its own.
 *
 * @param halfLife in milliseconds
 */
record Decay(long halfLife) {
    /** The binary places to which one step's factor is rounded. */
    static final int UNIT_BITS = 40;

    static final int HALF_LIVES_PER_ERA = 32;

    private static final double LN_2 = StrictMath.log(2);
    private static final int FRACTION_BITS = 52;
    private static final long BEYOND_DOUBLES = 2_000;
    private static final int BITS_WITHIN_DOUBLES = 900;

    /** Above any binary exponent's size, so that a key's sign is the heat's. */
    private static final long BIAS = 1L << 40;

    long eraOf(long time) {
        return Math.floorDiv(Math.floorDiv(time, halfLife), HALF_LIVES_PER_ERA);
    }

    /** What a count adds to the sum of its era. */
    BigInteger heatOf(long count, long time) {
        BigInteger unit = BigInteger.valueOf(unit(time));
        return (count == 1 ? unit : unit.multiply(BigInteger.valueOf(count)))
                .shiftLeft(Math.floorMod(Math.floorDiv(time, halfLife), HALF_LIVES_PER_ERA));
    }

    /** The sort key of {@code heat × 2^exponent}, which no double holds: its binary exponent and its fraction bits. */
    static Score keyOf(BigInteger heat, long exponent) {
        int dropped = Math.max(0, heat.bitLength() - BITS_WITHIN_DOUBLES);
        double value = heat.shiftRight(dropped).doubleValue();
        long fraction = Double.doubleToLongBits(value) & ((1L << FRACTION_BITS) - 1);
        int sign = heat.signum();
        return new Score(sign * (BIAS + exponent + dropped + Math.getExponent(value)), sign * fraction);
    }

    /** The first release's key, which was always positive, had no bias. */
    static Score keyOfReleased(Score released) {
        return new Score(BIAS + released.major(), released.minor());
    }

    /** What the heat of a key has faded to. */
    double valueOf(Score key, long now) {
        double significand = 1 + Math.scalb((double) Math.abs(key.minor()), -FRACTION_BITS);
        long exponent = Math.abs(key.major()) - BIAS + UNIT_BITS - Math.floorDiv(now, halfLife);
        int bounded = (int) Math.max(-BEYOND_DOUBLES, Math.min(BEYOND_DOUBLES, exponent));
        return key.major() == 0 ? 0 : Long.signum(key.major()) * Math.scalb(significand / unit(now), bounded) + 0.0;
    }

    /** 2^(the fraction of a half-life that has passed at this time), in fixed point and the same on every machine. */
    private long unit(long time) {
        double fraction = (double) Math.floorMod(time, halfLife) / halfLife;
        return (long) (StrictMath.exp(fraction * LN_2) * (1L << UNIT_BITS));
    }
}

package dev.hotboard.rules;

import dev.hotboard.ranking.Score;
import java.math.BigInteger;

/** Turns scores into sort keys that compare as the scores do, and back. {@link Decay} does it for those that fade. */
final class SortKeys {
    private static final int LOW_BITS = 62;
    private static final long LOW_MASK = (1L << LOW_BITS) - 1;
    private static final int MAX_BITS = LOW_BITS + Long.SIZE - 1;

    private SortKeys() {}

    static Score ofWhole(long score) {
        return new Score(score >> LOW_BITS, score & LOW_MASK);
    }

    /** No weighted sum reaches the size at which this stops. */
    static Score ofWhole(BigInteger score) {
        if (score.bitLength() > MAX_BITS) {
            return new Score(score.signum() * Long.MAX_VALUE, 0);
        }
        return new Score(score.shiftRight(LOW_BITS).longValue(), score.longValue() & LOW_MASK);
    }

    /** A {@link Long} if it fits one. */
    static Number toWhole(Score key) {
        BigInteger score = BigInteger.valueOf(key.major()).shiftLeft(LOW_BITS).add(BigInteger.valueOf(key.minor()));
        return score.bitLength() < Long.SIZE ? (Number) score.longValue() : score;
    }

    static Score ofDouble(double score) {
        // Adding 0 turns -0.0 into 0.0, with which it has to tie.
        return new Score(flipNegative(Double.doubleToLongBits(score + 0.0)), 0);
    }

    static double toDouble(Score key) {
        return Double.longBitsToDouble(flipNegative(key.major()));
    }

    private static long flipNegative(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }
}

package dev.hotboard.rules;

import dev.hotboard.ranking.Score;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;

/** A formula that only adds up signals, each times a number, computed with integers so that nothing is rounded. */
final class WeightedSum {
    private static final int FRACTION_BITS = 52;

    /** The weights, in the order of the formula's signals, are these divided by 2^scale. */
    private final BigInteger[] weights;

    private final int scale;

    WeightedSum(Formula formula) {
        double[] given =
                formula.signals().stream().mapToDouble(formula::weightOf).toArray();
        this.scale = Arrays.stream(given)
                .mapToInt(weight -> weight % 1 == 0 ? 0 : FRACTION_BITS - Math.getExponent(weight))
                .reduce(0, Math::max);
        BigDecimal factor = new BigDecimal(BigInteger.ONE.shiftLeft(scale));
        this.weights = Arrays.stream(given)
                .mapToObj(weight -> new BigDecimal(weight).multiply(factor).toBigInteger())
                .toArray(BigInteger[]::new);
    }

    /** For {@linkplain Formula#hasWholeWeights whole weights}. The slots tell where each signal's count is. */
    Score keyOf(long[] counts, int[] slots) {
        try {
            long sum = 0;
            for (int i = 0; i < weights.length; i++) {
                sum = Math.addExact(sum, Math.multiplyExact(weights[i].longValue(), counts[slots[i]]));
            }
            return SortKeys.ofWhole(sum);
        } catch (ArithmeticException overflow) {
            return SortKeys.ofWhole(
                    of(Arrays.stream(counts).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new), slots));
        }
    }

    Score keyOfHeat(NavigableMap<Long, BigInteger[]> eras, int[] slots) {
        BigInteger sum = BigInteger.ZERO;
        long first = eras.isEmpty() ? 0 : eras.firstKey();
        for (Map.Entry<Long, BigInteger[]> era : eras.entrySet()) {
            sum = sum.add(of(era.getValue(), slots).shiftLeft((int) (era.getKey() - first) * Decay.HALF_LIVES_PER_ERA));
        }
        return Decay.keyOf(sum, first * Decay.HALF_LIVES_PER_ERA - Decay.UNIT_BITS - scale);
    }

    private BigInteger of(BigInteger[] values, int[] slots) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < weights.length; i++) {
            sum = sum.add(values[slots[i]].multiply(weights[i]));
        }
        return sum;
    }
}

package dev.hotboard.rules;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A parsed formula. */
final class Formula {
    static final String AGE = "age";
    static final String CREATED = "created";

    private final Expression root;
    private final List<String> signals;
    private final boolean usesAge;
    private final Map<String, Double> weights = new HashMap<>();
    private final boolean weightedSum;
    private final boolean exact;

    Formula(Expression root, List<String> variables) {
        this.root = root;
        this.signals = variables.stream()
                .filter(name -> !name.equals(AGE) && !name.equals(CREATED))
                .toList();
        this.usesAge = variables.contains(AGE);
        this.weightedSum = signals.equals(variables) && collectWeights(root, 1);
        this.exact = weightedSum && weights.values().stream().allMatch(weight -> weight % 1 == 0);
    }

    /** In the order of their first use. */
    List<String> signals() {
        return signals;
    }

    boolean usesAge() {
        return usesAge;
    }

    /** Whether it only adds up signals, each times a number. */
    boolean isWeightedSum() {
        return weightedSum;
    }

    /** Whether {@link #exactValue} applies. */
    boolean hasWholeWeights() {
        return exact;
    }

    /** NaN if the formula is undefined there. */
    double value(Map<String, Double> variables) {
        return root.valueOf(variables);
    }

    BigInteger exactValue(Map<String, Long> counts) {
        return weights.entrySet().stream()
                .map(weight -> new BigDecimal(weight.getValue())
                        .toBigInteger()
                        .multiply(BigInteger.valueOf(Objects.requireNonNull(counts.get(weight.getKey())))))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    /** Adds the node's weights times the factor, and tells whether it is a weighted sum. */
    private boolean collectWeights(Expression node, double factor) {
        if (node instanceof Expression.Variable signal) {
            return Double.isFinite(weights.merge(signal.name(), factor, Double::sum));
        }
        if (!(node instanceof Expression.Call call)) {
            return node.valueOf(Map.of()) == 0;
        }
        return switch (call.operation()) {
            case ADD -> collectWeights(call.left(), factor) && collectWeights(call.right(), factor);
            case SUBTRACT -> collectWeights(call.left(), factor) && collectWeights(call.right(), -factor);
            case NEGATE -> collectWeights(call.left(), -factor);
            case MULTIPLY ->
                call.left() instanceof Expression.Constant weight
                        ? collectWeights(call.right(), factor * weight.value())
                        : call.right() instanceof Expression.Constant trailing
                                && collectWeights(call.left(), factor * trailing.value());
            case DIVIDE ->
                call.right() instanceof Expression.Constant divisor
                        && collectWeights(call.left(), factor / divisor.value());
            default -> false;
        };
    }
}

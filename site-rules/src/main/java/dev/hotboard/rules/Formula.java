package dev.hotboard.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A parsed formula. */
public final class Formula {
    static final String AGE = "age";
    static final String CREATED = "created";

    /** Up to here a double holds every whole number. */
    private static final double MAX_WHOLE_WEIGHT = 0x1p53;

    private final String text;
    private final Expression root;
    private final List<String> variables;
    private final List<String> signals;
    private final boolean usesAge;
    private final Map<String, Double> weights = new HashMap<>();
    private final boolean weightedSum;
    private final boolean exact;
    private final List<Formula> terms;

    Formula(String text, Expression root, List<String> variables, List<Formula> terms) {
        this.terms = terms;
        this.text = text;
        this.variables = variables;
        this.root = root;
        this.signals = variables.stream()
                .filter(name -> !name.equals(AGE) && !name.equals(CREATED))
                .toList();
        this.usesAge = variables.contains(AGE);
        this.weightedSum = signals.equals(variables) && collectWeights(root, 1);
        this.exact = weightedSum
                && weights.values().stream()
                        .allMatch(weight -> weight % 1 == 0 && Math.abs(weight) <= MAX_WHOLE_WEIGHT);
    }

    /** In the order of their first use. */
    public List<String> signals() {
        return signals;
    }

    public boolean usesAge() {
        return usesAge;
    }

    public boolean usesCreated() {
        return variables.contains(CREATED);
    }

    /** What it adds up outside any brackets. Each has its sign, and takes all the variables of the whole. */
    List<Formula> terms() {
        return terms;
    }

    /** Whether it only adds up signals, each times a number. */
    public boolean isWeightedSum() {
        return weightedSum;
    }

    /** Whether it is a weighted sum whose value is always an integer. */
    boolean hasWholeWeights() {
        return exact;
    }

    /** In a weighted sum. */
    public double weightOf(String signal) {
        return weights.getOrDefault(signal, 0.0);
    }

    /**
     * NaN if the formula is undefined there.
     *
     * @param counts those of {@link #signals}
     */
    double value(double[] counts, double created, double age) {
        double[] values = new double[variables.size()];
        for (int i = 0, signal = 0; i < values.length; i++) {
            String name = variables.get(i);
            values[i] = name.equals(AGE) ? age : name.equals(CREATED) ? created : counts[signal++];
        }
        return root.valueOf(values);
    }

    /** As the rules have it. */
    @Override
    public String toString() {
        return text;
    }

    /** Adds the node's weights times the factor, and tells whether it is a weighted sum. */
    private boolean collectWeights(Expression node, double factor) {
        if (node instanceof Expression.Variable signal) {
            return Double.isFinite(weights.merge(signal.name(), factor, Double::sum));
        }
        if (!(node instanceof Expression.Call call)) {
            return node.valueOf() == 0;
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

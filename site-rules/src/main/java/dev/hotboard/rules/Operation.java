package dev.hotboard.rules;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** The operators and functions of a formula. They use {@link StrictMath}, so that all machines agree. */
enum Operation {
    ADD(Double::sum),
    SUBTRACT((left, right) -> left - right),
    MULTIPLY((left, right) -> left * right),
    DIVIDE((left, right) -> left / right),
    NEGATE(value -> -value),
    ABS((DoubleUnaryOperator) StrictMath::abs),
    SIGN((DoubleUnaryOperator) StrictMath::signum),
    MIN((DoubleBinaryOperator) StrictMath::min),
    MAX((DoubleBinaryOperator) StrictMath::max),
    SQRT(StrictMath::sqrt),
    LN(StrictMath::log),
    LOG10(StrictMath::log10),
    EXP(StrictMath::exp),
    POW(StrictMath::pow);

    @SuppressWarnings("ImmutableEnumChecker") // Each is a pure function.
    private final DoubleBinaryOperator function;

    private final boolean unary;

    Operation(DoubleBinaryOperator function) {
        this.function = function;
        this.unary = false;
    }

    Operation(DoubleUnaryOperator function) {
        this.function = (value, unused) -> function.applyAsDouble(value);
        this.unary = true;
    }

    static List<Operation> functions() {
        return List.copyOf(EnumSet.range(ABS, POW));
    }

    static Optional<Operation> function(String name) {
        return functions().stream()
                .filter(function -> function.label().equals(name))
                .findAny();
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isUnary() {
        return unary;
    }

    /** NaN if the result or an argument is undefined, so that no later step can turn {@code ln(0)} into a score. */
    double apply(double left, double right) {
        double result = function.applyAsDouble(left, right);
        return Double.isFinite(result) && !Double.isNaN(left) && !Double.isNaN(right) ? result : Double.NaN;
    }
}

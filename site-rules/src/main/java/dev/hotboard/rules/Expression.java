package dev.hotboard.rules;

import java.util.Map;
import java.util.Objects;

/** A node of a parsed formula. */
sealed interface Expression {
    /** Stands for the second argument of an operation that takes one. */
    Expression UNUSED = new Constant(0);

    double valueOf(Map<String, Double> variables);

    record Constant(double value) implements Expression {
        @Override
        public double valueOf(Map<String, Double> variables) {
            return value;
        }
    }

    /** A signal, {@code age} or {@code created}. */
    record Variable(String name) implements Expression {
        @Override
        public double valueOf(Map<String, Double> variables) {
            return Objects.requireNonNull(variables.get(name));
        }
    }

    record Call(Operation operation, Expression left, Expression right) implements Expression {
        /** Works out at once what has no variable. */
        static Expression of(Operation operation, Expression left, Expression right) {
            Call call = new Call(operation, left, right);
            return left instanceof Constant && right instanceof Constant ? new Constant(call.valueOf(Map.of())) : call;
        }

        @Override
        public double valueOf(Map<String, Double> variables) {
            return operation.apply(left.valueOf(variables), right.valueOf(variables));
        }
    }
}

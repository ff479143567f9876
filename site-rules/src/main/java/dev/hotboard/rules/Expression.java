package dev.hotboard.rules;

/** A node of a parsed formula. */
sealed interface Expression {
    /** Stands for the second argument of an operation that takes one. */
    Expression UNUSED = new Constant(0);

    /** Takes the variables in the order of their first use. */
    double valueOf(double... variables);

    record Constant(double value) implements Expression {
        @Override
        public double valueOf(double... variables) {
            return value;
        }
    }

    /** A signal, {@code age} or {@code created}. */
    record Variable(String name, int index) implements Expression {
        @Override
        public double valueOf(double... variables) {
            return variables[index];
        }
    }

    record Call(Operation operation, Expression left, Expression right) implements Expression {
        /** Works out at once what has no variable. */
        static Expression of(Operation operation, Expression left, Expression right) {
            Call call = new Call(operation, left, right);
            return left instanceof Constant && right instanceof Constant ? new Constant(call.valueOf()) : call;
        }

        @Override
        public double valueOf(double... variables) {
            return operation.apply(left.valueOf(variables), right.valueOf(variables));
        }
    }
}

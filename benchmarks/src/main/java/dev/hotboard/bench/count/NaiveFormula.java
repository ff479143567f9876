package dev.hotboard.bench.count;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A formula, read by recursive descent. Its value is NaN wherever a step is not finite. */
final class NaiveFormula {
    private static final Pattern TOKEN = Pattern.compile("[\\d.]+([eE][-+]?\\d+)?|\\w+|\\S");

    private interface Term extends ToDoubleFunction<Map<String, Double>> {}

    private final Deque<String> tokens;
    private final Set<String> signals = new LinkedHashSet<>();
    private final Term root;

    NaiveFormula(String text) {
        this.tokens = new ArrayDeque<>(
                TOKEN.matcher(text).results().map(MatchResult::group).toList());
        this.root = sum();
    }

    Set<String> signals() {
        return signals;
    }

    double valueOf(Map<String, Double> variables) {
        return root.applyAsDouble(variables) + 0.0;
    }

    private Term sum() {
        Term sum = product();
        while ("+".equals(tokens.peek()) || "-".equals(tokens.peek())) {
            sum = call(tokens.remove(), sum, product());
        }
        return sum;
    }

    private Term product() {
        Term product = factor();
        while ("*".equals(tokens.peek()) || "/".equals(tokens.peek())) {
            product = call(tokens.remove(), product, factor());
        }
        return product;
    }

    private Term factor() {
        String token = tokens.remove();
        if (token.equals("-") || token.equals("+")) {
            return call(token, variables -> 0, factor());
        }
        if (token.equals("(")) {
            Term inner = sum();
            tokens.remove();
            return inner;
        }
        if (!Character.isLetter(token.charAt(0))) {
            double number = Double.parseDouble(token);
            return variables -> number;
        }
        if ("(".equals(tokens.peek())) {
            return function(token);
        }
        if (!token.equals("age") && !token.equals("created")) {
            signals.add(token);
        }
        return variables -> requireNonNull(variables.get(token));
    }

    private Term function(String name) {
        List<Term> arguments = new ArrayList<>();
        while (!tokens.remove().equals(")")) {
            arguments.add(sum());
        }
        return arguments.size() == 1
                ? call(name, arguments.get(0), variables -> 0)
                : arguments.stream()
                        .reduce((left, right) -> call(name, left, right))
                        .orElseThrow();
    }

    private static Term call(String name, Term left, Term right) {
        DoubleBinaryOperator operation = operation(name);
        return variables -> {
            double x = left.applyAsDouble(variables);
            double y = right.applyAsDouble(variables);
            double result = operation.applyAsDouble(x, y);
            return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(result) ? result : Double.NaN;
        };
    }

    private static DoubleBinaryOperator operation(String name) {
        return switch (name) {
            case "+" -> Double::sum;
            case "-" -> (x, y) -> x - y;
            case "*" -> (x, y) -> x * y;
            case "/" -> (x, y) -> x / y;
            case "min" -> Math::min;
            case "max" -> Math::max;
            case "pow" -> StrictMath::pow;
            case "abs" -> (x, y) -> Math.abs(x);
            case "sign" -> (x, y) -> Math.signum(x);
            case "sqrt" -> (x, y) -> Math.sqrt(x);
            case "ln" -> (x, y) -> StrictMath.log(x);
            case "log10" -> (x, y) -> StrictMath.log10(x);
            case "exp" -> (x, y) -> StrictMath.exp(x);
            default -> throw new IllegalArgumentException("The brute-force count has no function " + name);
        };
    }
}

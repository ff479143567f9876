package dev.hotboard.rules;

import dev.hotboard.events.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one formula, by recursive descent. */
final class FormulaParser {
    private static final int MAX_LENGTH = 1_000;
    private static final int MAX_LEVELS = 50;
    private static final Pattern TOKEN = Pattern.compile(
            "\\s*+(?<token>(?<number>(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)|(?<name>[A-Za-z_]\\w*)|.|$)",
            Pattern.DOTALL);

    private record Term(int start, int end, Expression value) {}

    private final List<Term> terms = new ArrayList<>();
    private final Set<String> signals;
    private final Matcher token;
    private final Set<String> variables = new LinkedHashSet<>();
    private int level;

    private FormulaParser(String text, Set<String> signals) {
        this.signals = signals;
        this.token = TOKEN.matcher(text);
        advance();
    }

    /** @throws InvalidRulesException with words that follow "score" */
    static Formula parse(String text, Set<String> signals) {
        if (text.length() > MAX_LENGTH) {
            throw new InvalidRulesException("has " + text.length() + " characters; the limit is " + MAX_LENGTH);
        }
        FormulaParser parser = new FormulaParser(text, signals);
        Expression root = parser.sum();
        if (!parser.current().isEmpty()) {
            throw parser.unexpected("+, -, * or /");
        }
        List<String> variables = List.copyOf(parser.variables);
        List<Formula> terms = parser.terms.stream()
                .map(term -> new Formula(
                        text.substring(term.start(), term.end()).strip(), term.value(), variables, List.of()))
                .toList();
        return new Formula(text, root, variables, terms);
    }

    private Expression sum() {
        Expression sum = term(token.start(), Operation.ADD);
        while (current().equals("+") || current().equals("-")) {
            Operation operation = current().equals("+") ? Operation.ADD : Operation.SUBTRACT;
            int start = operation == Operation.ADD ? token.end() : token.start();
            advance();
            sum = Expression.Call.of(operation, sum, term(start, operation));
        }
        return sum;
    }

    /** Reads a product, and notes it with its sign if it is outside any brackets. */
    private Expression term(int start, Operation sign) {
        Expression product = product();
        if (level == 0) {
            Expression signed =
                    sign == Operation.ADD ? product : Expression.Call.of(Operation.NEGATE, product, Expression.UNUSED);
            terms.add(new Term(start, token.start(), signed));
        }
        return product;
    }

    private Expression product() {
        Expression product = factor();
        while (current().equals("*") || current().equals("/")) {
            Operation operation = current().equals("*") ? Operation.MULTIPLY : Operation.DIVIDE;
            advance();
            product = Expression.Call.of(operation, product, factor());
        }
        return product;
    }

    private Expression factor() {
        if (advance("-")) {
            return Expression.Call.of(Operation.NEGATE, nested(this::factor), Expression.UNUSED);
        }
        if (advance("(")) {
            Expression inner = nested(this::sum);
            expect(")");
            return inner;
        }
        String text = current();
        if (token.group("number") != null) {
            advance();
            return constant(text);
        }
        if (token.group("name") == null) {
            throw unexpected("a number, a signal, a function or (");
        }
        advance();
        return advance("(") ? call(text) : variable(text);
    }

    private static Expression constant(String digits) {
        double value = Double.parseDouble(digits);
        if (Double.isInfinite(value)) {
            throw new InvalidRulesException("has the number " + Text.quote(digits) + ", which is too large");
        }
        return new Expression.Constant(value);
    }

    private Expression variable(String name) {
        if (Operation.function(name).isPresent()) {
            throw unexpected("( after the function " + name);
        }
        if (!signals.contains(name) && !name.equals(Formula.AGE) && !name.equals(Formula.CREATED)) {
            throw new InvalidRulesException(
                    "uses " + Text.quote(name) + ", which is not age, created or one of the signals " + signals
                            + "; declare a new one under signals");
        }
        variables.add(name);
        return new Expression.Variable(name, List.copyOf(variables).indexOf(name));
    }

    private Expression call(String name) {
        Operation function = Operation.function(name)
                .orElseThrow(() -> new InvalidRulesException("calls " + Text.quote(name)
                        + ", which is not one of the functions "
                        + Operation.functions().stream().map(Operation::label).toList()));
        List<Expression> arguments = new ArrayList<>();
        do {
            arguments.add(nested(this::sum));
        } while (advance(","));
        expect(")");
        int needed = function.isUnary() ? 1 : 2;
        boolean takesMore = function == Operation.MIN || function == Operation.MAX;
        if (arguments.size() < needed || (arguments.size() > needed && !takesMore)) {
            throw new InvalidRulesException(
                    "gives " + name + " " + arguments.size() + (arguments.size() == 1 ? " argument" : " arguments")
                            + ", but it takes " + needed + (takesMore ? " or more" : ""));
        }
        if (function.isUnary()) {
            arguments.add(Expression.UNUSED);
        }
        return arguments.stream()
                .reduce((left, right) -> Expression.Call.of(function, left, right))
                .orElseThrow();
    }

    private Expression nested(Supplier<Expression> part) {
        if (++level > MAX_LEVELS) {
            throw new InvalidRulesException("is nested more than " + MAX_LEVELS + " levels deep");
        }
        Expression parsed = part.get();
        level--;
        return parsed;
    }

    /** Empty at the end. */
    private String current() {
        return token.group("token");
    }

    private void advance() {
        token.find();
    }

    private boolean advance(String expected) {
        boolean found = current().equals(expected);
        if (found) {
            advance();
        }
        return found;
    }

    private void expect(String symbol) {
        if (!advance(symbol)) {
            throw unexpected(symbol);
        }
    }

    private InvalidRulesException unexpected(String expected) {
        String found = current().isEmpty()
                ? "ends"
                : "has " + Text.quote(current()) + " at character "
                        + (token.end() - current().length() + 1) + ",";
        return new InvalidRulesException(
                found + " where it needs " + expected + (current().equals("^") ? "; write a power as pow(x, y)" : ""));
    }
}

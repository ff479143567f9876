package dev.hotboard.rules;

import dev.hotboard.events.Text;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One mapping of a YAML file, whose scalars are all text. Each getter refuses a wrong value with its place and cause. */
public final class Options {
    private static final Pattern WEEKS = Pattern.compile("P(\\d+)W", Pattern.CASE_INSENSITIVE);

    private final String place;
    private final byte[] file;
    private final List<String> path;
    private final Map<String, Object> values = new LinkedHashMap<>();

    /** @param place what messages call it, such as {@code ranking "hot"} */
    Options(String place, @Nullable Object mapping) {
        this(place, mapping, new byte[0], List.of());
    }

    /** @param path the names that lead to it in the file */
    private Options(String place, @Nullable Object mapping, byte[] file, List<String> path) {
        this.place = place;
        this.file = file;
        this.path = path;
        if (mapping instanceof Map<?, ?> entries) {
            entries.forEach((name, value) -> values.put(name instanceof String text ? text : "null", value));
        } else if (mapping != null) {
            throw refusal("must be a mapping of names to values");
        }
    }

    /**
     * Reads a whole file.
     *
     * @param subject how a message about the whole file starts, such as "The rules are"
     * @throws InvalidRulesException here and from every getter, if the file is wrong
     */
    public static Options read(String subject, String place, byte[] yaml) {
        return new Options(place, RulesYaml.read(subject, yaml), yaml, List.of());
    }

    public String place() {
        return place;
    }

    public Options allowing(String... known) {
        for (String name : values.keySet()) {
            if (!List.of(known).contains(name)) {
                throw refusalOf(name, Text.quote(name) + " is not one of the options " + List.of(known));
            }
        }
        return this;
    }

    public Collection<String> names() {
        return values.keySet();
    }

    public boolean has(String name) {
        return values.get(name) != null;
    }

    public Options child(String name, String childsPlace) {
        return new Options(childsPlace, values.get(name), file, pathTo(name));
    }

    public boolean isMapping(String name) {
        return values.get(name) instanceof Map;
    }

    /** A single mapping counts as a list of one. */
    public List<Options> children(String name) {
        if (!(values.get(name) instanceof List<?> items)) {
            return has(name) ? List.of(child(name, name)) : List.of();
        }
        return IntStream.range(0, items.size())
                .mapToObj(index -> new Options(name + ", item " + (index + 1), items.get(index)))
                .toList();
    }

    /** Like {@link #list}, where null is a value too. */
    public List<Optional<String>> listWithNulls(String name) {
        Object value = values.get(name);
        Stream<?> items = value instanceof List<?> list ? list.stream() : Stream.of(value);
        return items.map(item -> Optional.ofNullable(item).map(given -> scalar(name, given)))
                .toList();
    }

    public Options child(String name) {
        return child(name, place + ", " + name);
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(values.get(name)).map(value -> scalar(name, value));
    }

    /** A single value counts as a list of one. */
    public Optional<List<String>> list(String name) {
        return Optional.ofNullable(values.get(name))
                .map(value -> value instanceof List<?> items
                        ? items.stream().map(item -> scalar(name, item)).toList()
                        : List.of(scalar(name, value)));
    }

    Optional<Boolean> flag(String name) {
        return text(name).map(text -> choice(name, text, List.of(true, false)));
    }

    Optional<Double> number(String name) {
        return parsed(
                name,
                "a number",
                text -> Optional.of(new BigDecimal(text).doubleValue()).filter(Double::isFinite));
    }

    Optional<Long> integer(String name, long min, long max) {
        return parsed(
                name,
                "an integer from " + min + " to " + max,
                text -> Optional.of(Long.parseLong(text)).filter(value -> value >= min && value <= max));
    }

    /** @param expected what the message says that it must be */
    Optional<Duration> duration(String name, Duration min, Duration max, String expected) {
        return parsed(
                name,
                expected,
                text -> Optional.of(durationOf(text))
                        .filter(value -> value.compareTo(min) >= 0 && value.compareTo(max) <= 0));
    }

    /** The choice that the text names, in any letter case. */
    <T> T choice(String name, String text, List<T> choices) {
        return choices.stream()
                .filter(choice -> choice.toString().equalsIgnoreCase(text))
                .findAny()
                .orElseThrow(() -> wrong(name, "one of " + choices.toString().toLowerCase(Locale.ROOT), text));
    }

    public InvalidRulesException missing(String name) {
        return refusal(name + " is required");
    }

    public InvalidRulesException refusal(String cause) {
        return refusalAt(path, cause);
    }

    /** A refusal that points at the line of one option. */
    InvalidRulesException refusalOf(String name, String cause) {
        return refusalAt(pathTo(name), cause);
    }

    private InvalidRulesException refusalAt(List<String> names, String cause) {
        return new InvalidRulesException("In " + place + ": " + cause + ".", RulesYaml.lineOf(file, names));
    }

    private List<String> pathTo(String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }

    private <T> Optional<T> parsed(String name, String expected, Function<String, Optional<T>> parser) {
        return text(name).map(text -> {
            try {
                return parser.apply(text).orElseThrow(() -> wrong(name, expected, text));
            } catch (NumberFormatException | DateTimeException | ArithmeticException unreadable) {
                throw wrong(name, expected, text);
            }
        });
    }

    /** Weeks have a fixed length, unlike months and years, but {@link Duration} does not read them. */
    private static Duration durationOf(String text) {
        Matcher weeks = WEEKS.matcher(text);
        return weeks.matches() ? Duration.ofDays(7L * Integer.parseInt(weeks.group(1))) : Duration.parse(text);
    }

    private String scalar(String name, @Nullable Object value) {
        if (value instanceof String text) {
            return text;
        }
        throw refusalOf(name, name + " has a list, a mapping or nothing where it needs a single value");
    }

    private InvalidRulesException wrong(String name, String expected, String text) {
        return refusalOf(name, name + " must be " + expected + ", not " + Text.quote(text));
    }
}

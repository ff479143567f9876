package dev.hotboard.source;

import dev.hotboard.events.SignalNames;
import dev.hotboard.events.Text;
import dev.hotboard.rules.Options;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a source's file: how the rows of a table give articles, tags or a signal.
 *
 * @param place what messages call the entry
 * @param signal empty for articles and tags
 * @param columns the column that each option names
 */
record Mapping(
        String place,
        Kind kind,
        String table,
        String signal,
        SortedMap<String, String> columns,
        @Nullable String link,
        SortedMap<String, Condition> where) {

    enum Kind {
        ARTICLES,
        TAGS,
        SIGNAL
    }

    /** Holds if a column has one of the values, where the empty one is NULL; or, if negated, if it has none. */
    record Condition(boolean negated, List<Optional<String>> values) {}

    static Mapping of(Kind kind, Options entry) {
        List<String> required = switch (kind) {
            case ARTICLES -> List.of("id", "title", "createdAt");
            case TAGS -> List.of("article", "tag");
            case SIGNAL -> List.of("article");
        };
        List<String> optional = switch (kind) {
            case ARTICLES -> List.of("board", "writer", "link");
            case TAGS -> List.of();
            case SIGNAL -> List.of("signal", "user", "at", "count");
        };
        List<String> options = Stream.of(List.of("table"), required, optional, List.of("where"))
                .flatMap(List::stream)
                .toList();
        entry.allowing(options.toArray(String[]::new));
        SortedMap<String, String> columns = new TreeMap<>();
        required.forEach(option -> columns.put(option, required(entry, option)));
        optional.forEach(option -> entry.text(option).ifPresent(column -> columns.put(option, column)));
        columns.remove("signal");
        String link = columns.remove("link");
        String signal = kind == Kind.SIGNAL ? signalOf(entry) : "";
        return new Mapping(entry.place(), kind, required(entry, "table"), signal, columns, link, whereOf(entry));
    }

    private static String required(Options entry, String option) {
        return entry.text(option).orElseThrow(() -> entry.missing(option));
    }

    private static String signalOf(Options entry) {
        String signal = required(entry, "signal");
        SignalNames.fault(signal).ifPresent(fault -> {
            throw entry.refusal("the signal " + Text.quote(signal) + " " + fault);
        });
        return signal;
    }

    private static SortedMap<String, Condition> whereOf(Options entry) {
        Options where = entry.child("where");
        SortedMap<String, Condition> conditions = new TreeMap<>();
        for (String column : where.names()) {
            if (where.isMapping(column)) {
                Options negation = where.child(column).allowing("not");
                if (negation.names().isEmpty()) {
                    throw negation.missing("not");
                }
                conditions.put(column, new Condition(true, negation.listWithNulls("not")));
            } else {
                conditions.put(column, new Condition(false, where.listWithNulls(column)));
            }
        }
        return conditions;
    }
}

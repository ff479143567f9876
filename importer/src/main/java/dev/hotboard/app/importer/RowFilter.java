package dev.hotboard.app.importer;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The conditions of {@code --where}. A row must meet those of every column; values wanted of one column are alternatives. */
final class RowFilter {
    private static final Pattern CONDITION = Pattern.compile("(.+?)(!?)=(.*)", Pattern.DOTALL);
    private static final Pattern WHOLE_WITH_ZEROS = Pattern.compile("^(-?\\d+)\\.0$");
    private static final int MAX_VALUES_SHOWN = 10;

    private static final class Column {
        final Set<String> wanted = new HashSet<>();
        final Set<String> unwanted = new HashSet<>();
        final Set<String> seen = new LinkedHashSet<>();

        final Set<String> refused = new LinkedHashSet<>();

        /** Of its conditions' values, as they were written. */
        final Map<String, String> unmet = new LinkedHashMap<>();

        /** An array meets a condition if one of its elements does. */
        boolean admits(List<String> texts) {
            boolean isWanted = wanted.isEmpty();
            boolean isUnwanted = false;
            for (String text : texts) {
                if (seen.size() < MAX_VALUES_SHOWN) {
                    seen.add(text);
                }
                String value = comparable(text);
                unmet.remove(value);
                isWanted |= wanted.contains(value);
                isUnwanted |= unwanted.contains(value);
            }
            if (!isWanted && refused.size() < MAX_VALUES_SHOWN) {
                refused.add(texts.get(0));
            }
            return isWanted && !isUnwanted;
        }
    }

    /** By the first spelling of their names. */
    private final Map<String, Column> columns = new TreeMap<>(Comparator.comparing(NameMatching::key));

    private boolean hasAdmitted;
    private boolean hasRefused;

    RowFilter(List<String> conditions) {
        for (String condition : conditions) {
            Matcher parts = CONDITION.matcher(condition);
            if (!parts.matches()) {
                throw new StartupException(
                        "--where takes COLUMN=VALUE or COLUMN!=VALUE, not " + Text.quote(condition) + ".");
            }
            Column column = columns.computeIfAbsent(parts.group(1), first -> new Column());
            (parts.group(2).isEmpty() ? column.wanted : column.unwanted).add(comparable(parts.group(3)));
            column.unmet.put(comparable(parts.group(3)), parts.group(3));
        }
    }

    Set<String> columns() {
        return columns.keySet();
    }

    boolean admits(SourceRow row) {
        boolean admitted = true;
        for (Map.Entry<String, Column> column : columns.entrySet()) {
            SourceRow.Cell cell = row.others().get(column.getKey());
            admitted &= column.getValue().admits(textsOf(cell));
        }
        hasAdmitted |= admitted;
        hasRefused |= !admitted;
        return admitted;
    }

    /** After the last row. */
    void requireMatch() {
        if (hasRefused && !hasAdmitted) {
            throw new StartupException("No row meets --where, which takes one condition each time it is given."
                    + columns.entrySet().stream()
                            .map(column -> " " + Text.quote(column.getKey()) + " has values such as "
                                    + Columns.show(column.getValue().seen) + ".")
                            .collect(Collectors.joining()));
        }
    }

    /** After the last row, sentences by which a mistyped value shows, in a condition or in the file. */
    List<String> doubts() {
        List<String> doubts = new ArrayList<>();
        columns.forEach((name, column) -> column.unmet.values().stream()
                .filter(value -> hasAdmitted && !value.isEmpty())
                .forEach(value -> doubts.add(
                        "no row has " + Text.quote(value) + " in " + Text.quote(name) + ", which has values such as "
                                + Columns.show(column.seen) + ". --where takes one value each time")));
        columns.forEach((name, column) -> {
            if (!column.refused.isEmpty()) {
                doubts.add("--where left out rows whose " + Text.quote(name) + " is, for example, "
                        + Columns.show(column.refused));
            }
        });
        return doubts;
    }

    private static List<String> textsOf(SourceRow.@Nullable Cell cell) {
        List<SourceRow.Cell> elements =
                cell == null ? List.of() : Objects.requireNonNullElse(cell.elements(), List.of(cell));
        return elements.isEmpty()
                ? List.of("")
                : elements.stream().map(SourceRow.Cell::text).toList();
    }

    private static String comparable(String value) {
        String lower = NameMatching.unpadded(value).toLowerCase(Locale.ROOT);
        return lower.equals("null") ? "" : WHOLE_WITH_ZEROS.matcher(lower).replaceFirst("$1");
    }
}

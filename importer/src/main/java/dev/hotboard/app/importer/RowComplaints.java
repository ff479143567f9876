package dev.hotboard.app.importer;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells what is wrong with some rows: each at once if asked to, and otherwise at the end, with one line for a frequent cause. */
final class RowComplaints {
    private static final int MAX_CAUSES = 100;
    private static final int MAX_SINGLE_ROWS = 5;
    private static final int MAX_VALUES = 8;

    /** What differs between the messages of one cause. */
    private static final Pattern VALUE = Pattern.compile("\".*\"|'[^']*'");

    private static final Pattern NUMBER = Pattern.compile("\\d[-\\d:.TZ]*");

    private static final class Cause {
        final Map<RowPlace, String> first = new LinkedHashMap<>();
        final Set<String> values = new LinkedHashSet<>();
        long rows;
    }

    private final PrintWriter err;
    private final @Nullable Long maxSingle;
    private final Map<String, Cause> causes = new LinkedHashMap<>();
    private long rows;
    private long untold;

    /** @param maxSingle how many rows to tell one by one; null to tell causes */
    RowComplaints(PrintWriter err, @Nullable Long maxSingle) {
        this.err = err;
        this.maxSingle = maxSingle;
    }

    void add(RowPlace place, String message) {
        if (maxSingle != null) {
            if (++rows <= maxSingle) {
                err.println(place + ": " + message);
            } else {
                untold++;
            }
            return;
        }
        Matcher value = VALUE.matcher(message);
        String kind = NUMBER.matcher(value.replaceAll("")).replaceAll("");
        if (causes.size() == MAX_CAUSES && !causes.containsKey(kind)) {
            untold++;
            return;
        }
        Cause cause = causes.computeIfAbsent(kind, first -> new Cause());
        if (cause.rows++ < MAX_SINGLE_ROWS) {
            cause.first.put(place, message);
        }
        if (cause.values.size() < MAX_VALUES && value.find(0)) {
            cause.values.add(value.group());
        }
    }

    void tell() {
        causes.values().forEach(this::tell);
        if (untold > 0) {
            err.println(ImportReport.number(untold) + " more such rows follow. A higher --max-errors shows them.");
        }
    }

    private void tell(Cause cause) {
        if (cause.rows <= MAX_SINGLE_ROWS) {
            cause.first.forEach((place, message) -> err.println(place + ": " + message));
            return;
        }
        Map.Entry<RowPlace, String> example = cause.first.entrySet().iterator().next();
        String places = cause.first.keySet().stream()
                .map(place -> Long.toString(place.number()))
                .collect(Collectors.joining(", ", example.getKey().unit() + "s ", ", ..."));
        String values = cause.values.size() > 1 ? "; with values such as " + String.join(", ", cause.values) : "";
        err.println(example.getKey() + ": " + example.getValue() + " (" + ImportReport.number(cause.rows) + " rows: "
                + places + values + ")");
    }
}

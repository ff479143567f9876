package dev.hotboard.app.chaos;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a comparison with the ledger found: figures for the report, and each difference. */
final class Findings {
    private final Map<String, Long> figures = new LinkedHashMap<>();
    private final List<String> differences = new ArrayList<>();

    Findings() {
        for (String things : List.of("articles", "likes", "comments", "views")) {
            note(things + " lost", 0);
            note(things + " doubled", 0);
        }
    }

    void note(String figure, long more) {
        figures.merge(figure, more, Long::sum);
    }

    /** Counts are net, so a doubled unlike shows as a lost like. */
    void compare(String things, String where, long expected, long found) {
        if (found != expected) {
            note(things + (found < expected ? " lost" : " doubled"), Math.abs(found - expected));
            differ(where + " has " + found + " " + things + ", not " + expected);
        }
    }

    long figure(String name) {
        return figures.getOrDefault(name, 0L);
    }

    void differ(String how) {
        differences.add(how);
    }

    /** The first few; empty if all is well. */
    List<String> differences() {
        return differences.stream().limit(10).toList();
    }

    @Override
    public String toString() {
        return figures.entrySet().stream()
                .map(figure -> "%7d %s%n".formatted(figure.getValue(), figure.getKey()))
                .collect(Collectors.joining());
    }
}

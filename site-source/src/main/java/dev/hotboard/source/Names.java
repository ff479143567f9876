package dev.hotboard.source;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds the table or column that somebody meant. */
final class Names {
    private Names() {}

    /** The one with that name, or else the only one that has it in another letter case. */
    static <T> Optional<T> find(String wanted, Collection<T> candidates, Function<T, String> nameOf) {
        List<T> alike = candidates.stream()
                .filter(candidate -> nameOf.apply(candidate).equalsIgnoreCase(wanted))
                .toList();
        return alike.size() == 1
                ? Optional.of(alike.get(0))
                : alike.stream()
                        .filter(candidate -> nameOf.apply(candidate).equals(wanted))
                        .findFirst();
    }

    /** The nearest name, if it is near enough to be the same one misspelt. */
    static Optional<String> nearest(String wanted, Collection<String> names) {
        return names.stream()
                .min(Comparator.comparingInt(name -> editDistance(wanted, name)))
                .filter(name -> editDistance(wanted, name) <= Math.max(2, wanted.length() / 3));
    }

    private static int editDistance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int replaced = diagonal + (from.regionMatches(true, i, to, j, 1) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[to.length()];
    }
}

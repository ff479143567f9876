package dev.hotboard.app.importer;

import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.io.StringReader;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One line taken as a CSV header, with the separator that makes most sense of it. */
record CsvHeader(long line, char separator, List<String> names, Map<Field, Integer> positions, List<String> lacking) {
    static final Comparator<CsvHeader> BY_LIKELIHOOD = Comparator.<CsvHeader>comparingInt(
                    header -> header.positions().size())
            .thenComparingInt(header -> header.names().size());

    private static final int MAX_NAMES_SHOWN = 20;

    static CsvHeader read(long line, String text, Columns columns) {
        return Stream.of(',', ';', '\t', '|')
                .map(separator -> read(line, text, separator, columns))
                .max(BY_LIKELIHOOD)
                .orElseThrow();
    }

    boolean isComplete() {
        return lacking.isEmpty();
    }

    String complaint() {
        return "No header names the columns that are needed. Line " + line + " has "
                + names.stream().limit(MAX_NAMES_SHOWN).map(Text::quote).collect(Collectors.joining(", ", "[", "]"))
                + " and lacks " + String.join(", ", lacking) + ".";
    }

    private static CsvHeader read(long line, String text, char separator, Columns columns) {
        List<String> names = split(text, separator);
        try {
            Map<Field, Integer> positions = columns.locate(names);
            return new CsvHeader(line, separator, names, positions, columns.lacking(positions.keySet()));
        } catch (InvalidEventException twice) {
            throw new StartupException("In the header on line " + line + ", " + twice.getMessage() + ".", twice);
        }
    }

    private static List<String> split(String text, char separator) {
        try (CsvCells cells = new CsvCells(new StringReader(text), separator)) {
            return cells.startRow() ? cells.finishRow() : List.of();
        } catch (IOException otherSeparator) {
            return List.of();
        }
    }
}

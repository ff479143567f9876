package dev.hotboard.app.importer;

import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.health.StartupException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file's column names and its syntax, from the line that is taken for its header. */
record CsvHeader(long line, CsvSyntax syntax, List<String> names, Columns.Positions positions, List<String> lacking) {
    static final Comparator<CsvHeader> BY_LIKELIHOOD = Comparator.<CsvHeader>comparingInt(
                    header -> header.positions().size())
            .thenComparingInt(header -> header.names().size());

    /** More than any database's table has. */
    private static final int MAX_NUMBER = 5_000;

    /** In the syntax that makes most sense of the line. */
    static CsvHeader read(long line, String text, List<CsvSyntax> syntaxes, Columns columns) {
        return syntaxes.stream()
                .map(syntax -> of(line, syntax, CsvCells.upToLastFilled(syntax.split(text)), columns))
                .max(BY_LIKELIHOOD)
                .orElseThrow();
    }

    /** For a file with no header, in the syntax in which its first line has a time, or else the most cells. */
    static CsvHeader numbering(long line, String text, List<CsvSyntax> syntaxes, Columns columns, Times times) {
        return syntaxes.stream()
                .map(syntax -> {
                    int width = syntax.split(text).size();
                    // A row that goes on in the next line does not tell its width.
                    return of(line, syntax, numbers(width == 0 ? MAX_NUMBER : width), columns);
                })
                .max(Comparator.<CsvHeader, Boolean>comparing(
                                header -> header.hasTime(roughly(header.syntax, text), times))
                        .thenComparingInt(
                                header -> header.syntax.splitPlainly(text).size()))
                .orElseThrow();
    }

    boolean isComplete() {
        return lacking.isEmpty();
    }

    String complaint() {
        return "Line " + line + " has " + Columns.show(names) + " and lacks " + String.join(", ", lacking) + ".";
    }

    /** Whether the cells have a time where a row has it. */
    boolean hasTime(List<String> cells, Times times) {
        int position = positions.fields().getOrDefault(Field.OCCURRED_AT, cells.size());
        return position < cells.size() && times.isTime(cells.get(position));
    }

    /** For a first row that did not tell its width at once. */
    void requireWithin(int width) {
        if (Stream.concat(positions.fields().values().stream(), positions.others().values().stream())
                .anyMatch(position -> position >= width)) {
            throw new StartupException(
                    "The row on line " + line + " has only " + width + " columns, and an option names a later one.");
        }
    }

    /** The cells of a line whose row may go on in the next. */
    private static List<String> roughly(CsvSyntax syntax, String line) {
        List<String> cells = syntax.split(line);
        return cells.isEmpty() ? syntax.splitPlainly(line.replace("\"", "")) : cells;
    }

    private static List<String> numbers(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
    }

    private static CsvHeader of(long line, CsvSyntax syntax, List<String> names, Columns columns) {
        try {
            Columns.Positions positions = columns.locate(names);
            return new CsvHeader(
                    line,
                    syntax,
                    names,
                    positions,
                    columns.lacking(
                            positions.fields().keySet(), positions.others().keySet()));
        } catch (InvalidEventException twice) {
            throw new StartupException("In the header on line " + line + ", " + twice.getMessage() + ".", twice);
        }
    }
}

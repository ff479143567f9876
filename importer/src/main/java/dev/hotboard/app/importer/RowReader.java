package dev.hotboard.app.importer;

import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a JSON document, NDJSON and CSV apart, finds where the rows start, and reads on from there. */
record RowReader(FileOptions file, Columns columns, Times times, SourceRow.Listener listener) {
    private static final int MAX_TITLE_LINES = 30;
    private static final Pattern ARRAY = Pattern.compile("\\[\\s*+([\\[{\\]]|$)");
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)sep=.?");

    void read(InputStream bytes) throws IOException {
        TextLines lines = new TextLines(bytes, file.encoding, file.dialect != FileOptions.Dialect.MYSQL);
        if (file.items != null || isJsonDocument(lines.start())) {
            new JsonDocument(Objects.toString(file.items, ""), new JsonRows(columns), listener).read(lines.all());
        } else if (file.noHeader) {
            readWithoutHeader(lines);
        } else {
            readLines(lines);
        }
    }

    /** An array, or an object that does not end on its first line. */
    private static boolean isJsonDocument(String start) {
        String text = start.stripLeading();
        String whole = text.lines().findFirst().orElse("");
        String line = whole.stripTrailing();
        return ARRAY.matcher(text).lookingAt()
                || (line.startsWith("{")
                        && ("{[,".indexOf(line.charAt(line.length() - 1)) >= 0
                                || (whole.length() == text.length() && start.length() >= TextLines.MAX_LENGTH)));
    }

    private void readLines(TextLines lines) throws IOException {
        List<RowPlace> above = new ArrayList<>();
        CsvHeader closest = null;
        for (String line = nextFilled(lines);
                line != null && above.size() <= MAX_TITLE_LINES;
                line = nextFilled(lines)) {
            if (NameMatching.unpadded(line).startsWith("{")) {
                above.forEach(place -> listener.bad(place, JsonLines.NO_OBJECT));
                new JsonLines(new JsonRows(columns), listener).read(line, lines);
                return;
            }
            CsvHeader header = CsvHeader.read(lines.number(), line, CsvSyntax.of(file.dialect, line), columns);
            if (header.isComplete()) {
                above.forEach(place -> listener.skipped(RowOutcome.HEADING));
                listener.skipped(RowOutcome.HEADING);
                new CsvRows(header, file, times, listener).read("", lines);
                return;
            }
            above.add(RowPlace.ofLine(lines.number()));
            if (closest == null || CsvHeader.BY_LIKELIHOOD.compare(header, closest) > 0) {
                closest = header;
            }
        }
        if (closest != null) {
            throw new StartupException("No header names the columns that are needed. " + closest.complaint()
                    + " If the file has no header, give --no-header and name columns by number.");
        }
    }

    private void readWithoutHeader(TextLines lines) throws IOException {
        String line = nextFilled(lines);
        if (line != null && SEPARATOR_LINE.matcher(line).matches()) {
            listener.skipped(RowOutcome.HEADING);
            line = nextFilled(lines);
        }
        if (line == null) {
            return;
        }
        CsvHeader numbers = CsvHeader.numbering(lines.number(), line, CsvSyntax.of(file.dialect, line), columns, times);
        if (!numbers.isComplete()) {
            throw new StartupException(
                    "With --no-header, the columns of a CSV file go by their numbers. " + numbers.complaint());
        }
        new CsvRows(numbers, file, times, listener).read(line, lines);
    }

    private @Nullable String nextFilled(TextLines lines) throws IOException {
        String line = lines.next();
        for (; line != null && NameMatching.unpadded(line).isEmpty(); line = lines.next()) {
            listener.skipped(RowOutcome.EMPTY);
        }
        return line;
    }
}

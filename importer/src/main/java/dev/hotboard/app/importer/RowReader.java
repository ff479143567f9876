package dev.hotboard.app.importer;

import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds where a file's data starts, as NDJSON or under a CSV header, and reads on from there. */
final class RowReader {
    private static final int MAX_TITLE_LINES = 30;

    private RowReader() {}

    static void read(TextLines lines, Columns columns, SourceRow.Listener listener) throws IOException {
        List<Long> above = new ArrayList<>();
        Optional<CsvHeader> closest = Optional.empty();
        for (String line = lines.next(); line != null && above.size() <= MAX_TITLE_LINES; line = lines.next()) {
            String text = NameMatching.unpadded(line);
            if (text.isEmpty()) {
                listener.skipped(RowOutcome.EMPTY);
                continue;
            }
            if (above.isEmpty() && text.matches("\\[\\s*(\\{.*)?")) {
                throw new StartupException("The file is a JSON array, and import takes one object a line."
                        + " `jq -c '.[]' FILE` writes it that way.");
            }
            if (text.startsWith("{")) {
                above.forEach(number -> listener.bad(number, JsonRows.NO_OBJECT));
                new JsonRows(columns, listener).read(line, lines);
                return;
            }
            CsvHeader header = CsvHeader.read(lines.number(), line, columns);
            if (header.isComplete()) {
                above.forEach(number -> listener.skipped(RowOutcome.HEADING));
                listener.skipped(RowOutcome.HEADING);
                new CsvRows(header, listener).read(lines);
                return;
            }
            above.add(lines.number());
            if (closest.isEmpty() || CsvHeader.BY_LIKELIHOOD.compare(header, closest.get()) > 0) {
                closest = Optional.of(header);
            }
        }
        if (closest.isPresent()) {
            throw new StartupException(closest.get().complaint());
        }
    }
}

package dev.hotboard.app.importer;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.EventDraft.Kind;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.Text;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the rows under a CSV header. */
final class CsvRows {
    private static final Set<String> SQL_NULLS = Set.of("NULL", "\\N");

    private final CsvHeader header;
    private final SourceRow.Listener listener;

    CsvRows(CsvHeader header, SourceRow.Listener listener) {
        this.header = header;
        this.listener = listener;
    }

    void read(TextLines lines) throws IOException {
        LineFeeder feeder = new LineFeeder(lines);
        while (true) {
            long line = 0;
            try (CsvCells cells = new CsvCells(feeder, header.separator())) {
                while (cells.startRow()) {
                    line = feeder.startRow();
                    take(line, cells.finishRow());
                }
                return;
            } catch (JsonProcessingException malformed) {
                String extent = lines.number() > line ? ", which runs on to line " + lines.number() : "";
                listener.bad(
                        line, "a quote is out of place in this row" + extent + ": " + EventJson.describe(malformed));
                feeder.dropRestOfLine();
            }
        }
    }

    private void take(long line, List<String> cells) {
        int width = header.names().size();
        if (cells.isEmpty()) {
            listener.skipped(RowOutcome.EMPTY);
        } else if (cells.equals(header.names())) {
            listener.skipped(RowOutcome.HEADING);
        } else if (cells.size() > width) {
            listener.bad(
                    line,
                    "the row has " + cells.size() + " cells and the header " + width + "; a value that holds "
                            + Text.quote(String.valueOf(header.separator())) + " must be in quotes");
        } else {
            Map<Field, SourceRow.Cell> values = new EnumMap<>(Field.class);
            header.positions().forEach((field, position) -> {
                String text = position < cells.size() ? unwrapped(cells.get(position)) : "";
                if (!text.isEmpty() && (field == Field.TITLE || !SQL_NULLS.contains(text))) {
                    values.put(field, new SourceRow.Cell(Kind.STRING, text));
                }
            });
            listener.row(new SourceRow(line, values, SourceRow.Format.CSV));
        }
    }

    /** Exports write {@code ="123"} to keep a spreadsheet from rounding a long id. */
    private static String unwrapped(String cell) {
        boolean wrapped = cell.startsWith("=\"") && cell.indexOf('"', 2) == cell.length() - 1;
        return wrapped ? cell.substring(2, cell.length() - 1) : cell;
    }
}

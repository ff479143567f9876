package dev.hotboard.app.importer;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.EventDraft.Kind;
import dev.hotboard.events.Text;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the rows of a CSV file. */
final class CsvRows {
    private static final Set<String> SQL_NULLS = Set.of("NULL", "\\N");

    private final CsvHeader header;
    private final FileOptions file;
    private final Times times;
    private final SourceRow.Listener listener;

    /** The header's, or without one the first row's. */
    private int width;

    CsvRows(CsvHeader header, FileOptions file, Times times, SourceRow.Listener listener) {
        this.header = header;
        this.file = file;
        this.times = times;
        this.listener = listener;
        this.width = file.noHeader ? 0 : header.names().size();
    }

    /** @param first the line that has been read already, if it is a row; else empty */
    void read(String first, TextLines lines) throws IOException {
        LineFeeder feeder = new LineFeeder(first, lines, header.syntax());
        while (true) {
            RowPlace place = RowPlace.ofLine(0);
            try (CsvCells cells = new CsvCells(feeder, header.syntax())) {
                while (cells.startRow()) {
                    place = RowPlace.ofLine(feeder.startRow());
                    List<String> row = cells.finishRow(feeder::noteCell);
                    take(place, row, feeder.linesOfRow());
                }
                return;
            } catch (JsonProcessingException malformed) {
                String extent = lines.number() > place.line() ? ", which runs on to line " + lines.number() : "";
                listener.bad(place, "a quote is out of place in this row" + extent + "; " + cureForQuotes());
                feeder.dropRestOfLine();
            }
        }
    }

    private void take(RowPlace place, List<String> all, List<String> lines) {
        List<String> cells = CsvCells.upToLastFilled(all);
        if (cells.isEmpty()) {
            listener.skipped(RowOutcome.EMPTY);
            return;
        }
        if (width == 0) {
            width = all.size();
            header.requireWithin(width);
        }
        if (!file.noHeader && cells.equals(header.names())) {
            listener.skipped(RowOutcome.HEADING);
        } else if (hasSwallowedRows(lines)) {
            listener.bad(
                    place,
                    "a quote in this row swallows the rows up to line " + (place.line() + lines.size() - 1) + "; "
                            + cureForQuotes()
                            + (file.dialect == null ? ", or --dialect csv if they are one value" : ""));
        } else if (cells.size() > width || (file.noHeader && all.size() < width)) {
            listener.bad(
                    place,
                    "the row has " + cells.size() + " cells and the " + (file.noHeader ? "first row " : "header ")
                            + width
                            + "; put a value that holds "
                            + Text.quote(String.valueOf(header.syntax().separator()))
                            + " in quotes"
                            + (file.dialect == null ? ", or give --dialect mysql for a file from MySQL" : ""));
        } else {
            Map<Field, SourceRow.Cell> fields = new EnumMap<>(Field.class);
            Map<String, SourceRow.Cell> others = new HashMap<>();
            header.positions()
                    .fields()
                    .forEach((field, at) -> fields.put(field, cell(cells, at, field == Field.TITLE)));
            header.positions().others().forEach((name, at) -> others.put(name, cell(cells, at, false)));
            listener.row(new SourceRow(place, fields, others, header.syntax().separator()));
        }
    }

    /** Whether the first of a row's lines and a later one would each be a row, with its time, if quotes were text. */
    private boolean hasSwallowedRows(List<String> lines) {
        if (lines.size() == 1 || !header.syntax().quotes() || file.dialect == FileOptions.Dialect.CSV) {
            return false;
        }
        List<String> first = header.syntax().splitPlainly(lines.get(0));
        return header.hasTime(first, times)
                && lines.stream()
                        .skip(1)
                        .map(header.syntax()::splitPlainly)
                        .anyMatch(
                                cells -> cells.size() >= Math.min(width, first.size()) && header.hasTime(cells, times));
    }

    private String cureForQuotes() {
        return header.syntax().escapes()
                ? "export the table with ENCLOSED BY '\"', or with tabs"
                : "give --dialect mysql for a file from mysql -B or INTO OUTFILE";
    }

    private SourceRow.Cell cell(List<String> cells, int position, boolean isTitle) {
        String column = (file.noHeader ? "column " : "") + header.names().get(position);
        String text = position < cells.size() ? unwrapped(cells.get(position)) : "";
        return text.isEmpty() || (!isTitle && SQL_NULLS.contains(text))
                ? SourceRow.Cell.empty(column)
                : new SourceRow.Cell(column, Kind.STRING, text, null);
    }

    /** Exports write {@code ="123"} to keep a spreadsheet from rounding a long id. */
    private static String unwrapped(String cell) {
        boolean wrapped = cell.startsWith("=\"") && cell.indexOf('"', 2) == cell.length() - 1;
        return wrapped ? cell.substring(2, cell.length() - 1) : cell;
    }
}

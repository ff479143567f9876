package dev.hotboard.app.importer;

import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.EventDraft.Kind;
import dev.hotboard.events.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The values of one row that mean something, before any rule is applied.
 *
 * @param others those of the columns that {@code --signal} and {@code --where} name, by that name
 * @param separator null in JSON
 */
record SourceRow(
        RowPlace place,
        Map<Field, Cell> cells,
        Map<String, Cell> others,
        @Nullable Character separator) {
    /**
     * @param column its name in the file
     * @param kind null for JSON's null and for an empty cell, whose text is empty
     * @param elements null unless the value is a JSON array
     */
    record Cell(
            String column,
            @Nullable Kind kind,
            String text,
            @Nullable List<Cell> elements) {
        static Cell empty(String column) {
            return new Cell(column, null, "", null);
        }

        /** For a message. */
        @Override
        public String toString() {
            return Text.printable(column) + " " + Text.quote(text);
        }
    }

    /** Is told of every row of a file, in order. */
    interface Listener {
        void row(SourceRow row);

        void bad(RowPlace place, String cause);

        /** A row that holds no data. */
        void skipped(RowOutcome why);
    }

    boolean isJson() {
        return separator == null;
    }

    /** Null if the row lacks the field or leaves it empty. */
    @Nullable
    Cell filled(Field field) {
        Cell cell = cells.get(field);
        return cell == null || cell.text.isEmpty() ? null : cell;
    }
}

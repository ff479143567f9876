package dev.hotboard.app.importer;

import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.EventDraft.Kind;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values of one row that mean something, before any rule is applied. */
record SourceRow(long line, Map<Field, Cell> cells, Format format) {
    enum Format {
        CSV,
        NDJSON
    }

    /** @param elements null unless the value is a JSON array */
    record Cell(Kind kind, String text, @Nullable List<Cell> elements) {
        Cell(Kind kind, String text) {
            this(kind, text, null);
        }
    }

    /** Is told of every row of a file, in order. */
    interface Listener {
        void row(SourceRow row);

        void bad(long line, String cause);

        /** A row that holds no data. */
        void skipped(RowOutcome why);
    }
}

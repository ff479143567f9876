package dev.hotboard.app.importer;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import java.io.IOException;

/** Reads one JSON object a line. */
record JsonLines(JsonRows rows, SourceRow.Listener listener) {
    static final String NO_OBJECT = "each line of NDJSON must be one JSON object";

    void read(String firstLine, TextLines lines) throws IOException {
        for (String line = firstLine; line != null; line = lines.next()) {
            String text = NameMatching.unpadded(line);
            RowPlace place = RowPlace.ofLine(lines.number());
            if (text.isEmpty()) {
                listener.skipped(RowOutcome.EMPTY);
                continue;
            }
            try {
                listener.row(row(text, place));
            } catch (InvalidEventException bad) {
                listener.bad(place, String.valueOf(bad.getMessage()));
            }
        }
        rows.requireColumns();
    }

    private SourceRow row(String line, RowPlace place) throws InvalidEventException {
        try (JsonParser parser = JsonRows.JSON.createParser(line)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new InvalidEventException(NO_OBJECT);
            }
            SourceRow row = rows.read(parser, place);
            if (parser.nextToken() != null) {
                throw new InvalidEventException(NO_OBJECT);
            }
            return row;
        } catch (IOException malformed) {
            throw new InvalidEventException("not valid JSON: " + EventJson.describe(malformed));
        }
    }
}

package dev.hotboard.app.importer;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.EventDraft.Kind;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Reads one JSON object a line. A nested value's name is its path, such as {@code payload.title}. */
final class JsonRows {
    static final String NO_OBJECT = "each line of NDJSON must be one JSON object";
    private static final JsonFactory JSON = new JsonFactory();

    private final Columns columns;
    private final SourceRow.Listener listener;
    private final List<String> names = new ArrayList<>();
    private final List<SourceRow.Cell> values = new ArrayList<>();

    JsonRows(Columns columns, SourceRow.Listener listener) {
        this.columns = columns;
        this.listener = listener;
    }

    void read(String firstLine, TextLines lines) throws IOException {
        for (String line = firstLine; line != null; line = lines.next()) {
            String text = NameMatching.unpadded(line);
            if (text.isEmpty()) {
                listener.skipped(RowOutcome.EMPTY);
                continue;
            }
            try {
                listener.row(new SourceRow(lines.number(), cells(text), SourceRow.Format.NDJSON));
            } catch (InvalidEventException bad) {
                listener.bad(lines.number(), String.valueOf(bad.getMessage()));
            }
        }
    }

    private Map<Field, SourceRow.Cell> cells(String line) throws InvalidEventException {
        names.clear();
        values.clear();
        try (JsonParser parser = JSON.createParser(line)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new InvalidEventException(NO_OBJECT);
            }
            collect(parser, "");
            if (parser.nextToken() != null) {
                throw new InvalidEventException(NO_OBJECT);
            }
        } catch (IOException malformed) {
            throw new InvalidEventException("not valid JSON: " + EventJson.describe(malformed));
        }
        Map<Field, SourceRow.Cell> cells = new EnumMap<>(Field.class);
        columns.locate(names).forEach((field, position) -> cells.put(field, values.get(position)));
        return cells;
    }

    private void collect(JsonParser parser, String path) throws IOException, InvalidEventException {
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            String name = path + key;
            JsonToken token = parser.nextToken();
            if (token == JsonToken.START_OBJECT && columns.reachesInto(name)) {
                collect(parser, name + ".");
            } else if (name.equals("payload")) {
                requireEmpty(parser);
            } else if (token != JsonToken.VALUE_NULL) {
                names.add(name);
                values.add(token == JsonToken.START_ARRAY ? array(parser) : cell(parser));
            }
        }
    }

    private static SourceRow.Cell array(JsonParser parser) throws IOException {
        List<SourceRow.Cell> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(cell(parser));
        }
        return new SourceRow.Cell(Kind.OTHER, "[", elements);
    }

    private static SourceRow.Cell cell(JsonParser parser) throws IOException {
        SourceRow.Cell cell = new SourceRow.Cell(kind(parser.currentToken()), parser.getText());
        parser.skipChildren();
        return cell;
    }

    /** A payload that was encoded twice would otherwise lose its count. PHP writes an empty map as {@code []}. */
    private static void requireEmpty(JsonParser parser) throws IOException, InvalidEventException {
        boolean empty = parser.isExpectedStartArrayToken()
                ? parser.nextToken() == JsonToken.END_ARRAY
                : parser.hasToken(JsonToken.VALUE_NULL);
        if (!empty) {
            throw new InvalidEventException("payload must be an object or null");
        }
    }

    private static Kind kind(JsonToken token) {
        if (token == JsonToken.VALUE_STRING) {
            return Kind.STRING;
        }
        return token == JsonToken.VALUE_NUMBER_INT ? Kind.INTEGER : Kind.OTHER;
    }
}

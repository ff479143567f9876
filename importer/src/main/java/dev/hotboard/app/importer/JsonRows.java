package dev.hotboard.app.importer;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.hotboard.events.EventDraft;
import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.EventDraft.Kind;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Turns a file's JSON objects into rows. A nested value's name is its path, such as {@code payload.title}. */
final class JsonRows {
    /** Python writes NaN for a missing number. */
    static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(TextLines.MAX_LENGTH)
                    .build())
            .build();

    /** Of so many rows, the names that are not read are kept for a message. */
    private static final int ROWS_DESCRIBED = 10;

    private static final int MAX_NAMES_KEPT = 100;
    private static final int MAX_PATH_DESCRIBED = 80;
    private static final int MAX_ELEMENTS = 10 * EventDraft.MAX_TAGS;

    private final Columns columns;
    private final Set<Field> foundFields = EnumSet.noneOf(Field.class);
    private final Set<String> foundOthers = new HashSet<>();
    private final Set<String> names = new LinkedHashSet<>();
    private final Set<String> arraysOfObjects = new LinkedHashSet<>();
    private final List<SourceRow.Cell> values = new ArrayList<>();
    private boolean payloadIsNoObject;
    private long rows;

    JsonRows(Columns columns) {
        this.columns = columns;
    }

    /** Reads the whole object at the parser, even if it is no row. */
    SourceRow read(JsonParser parser, RowPlace place) throws IOException, InvalidEventException {
        values.clear();
        payloadIsNoObject = false;
        collect(parser, "");
        SourceRow row = new SourceRow(place, new EnumMap<>(Field.class), new HashMap<>(), null);
        fill(row, cell -> cell.kind() != null);
        fill(row, cell -> cell.kind() == null);
        foundFields.addAll(row.cells().keySet());
        foundOthers.addAll(row.others().keySet());
        rows++;
        if (payloadIsNoObject) {
            throw new InvalidEventException("payload must be an object or null");
        }
        return row;
    }

    /** After the last row. A name that one row lacks is an empty value, but one that all lack is a mistake. */
    void requireColumns() {
        List<String> lacking = columns.lacking(foundFields, foundOthers);
        if (rows > 0 && !lacking.isEmpty()) {
            throw new StartupException("No row has " + String.join(", ", lacking) + ". The first rows have "
                    + Columns.show(names) + "."
                    + arraysOfObjects.stream()
                            .limit(3)
                            .map(path -> " If the rows are in " + Text.quote(path) + ", give --items "
                                    + Text.printable(path) + ".")
                            .collect(Collectors.joining()));
        }
    }

    /** Sets what the row does not have yet. */
    private void fill(SourceRow row, Predicate<SourceRow.Cell> which) throws InvalidEventException {
        List<SourceRow.Cell> cells = values.stream().filter(which).toList();
        Columns.Positions positions =
                columns.locate(cells.stream().map(SourceRow.Cell::column).toList());
        positions.fields().forEach((field, at) -> row.cells().putIfAbsent(field, cells.get(at)));
        positions.others().forEach((name, at) -> row.others().putIfAbsent(name, cells.get(at)));
    }

    private void collect(JsonParser parser, String path) throws IOException {
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            String name = path + key;
            JsonToken token = parser.nextToken();
            boolean isDescribed = rows < ROWS_DESCRIBED && name.length() <= MAX_PATH_DESCRIBED;
            boolean isRead = columns.isRead(name);
            if (token == JsonToken.START_OBJECT && ((isDescribed && !isRead) || columns.reachesInto(name))) {
                collect(parser, name + ".");
                continue;
            }
            if (isDescribed && names.size() < MAX_NAMES_KEPT) {
                names.add(name);
            }
            SourceRow.Cell cell =
                    token == JsonToken.START_ARRAY ? array(parser, name, isRead) : cell(parser, name, isRead);
            if (isRead && values.size() < MAX_NAMES_KEPT) {
                values.add(cell);
            } else if (name.equals("payload")) {
                // One that was encoded twice would otherwise lose its count. PHP writes an empty map as [].
                payloadIsNoObject = token != JsonToken.VALUE_NULL && !List.of().equals(cell.elements());
            }
        }
    }

    private SourceRow.Cell array(JsonParser parser, String name, boolean isRead) throws IOException {
        List<SourceRow.Cell> elements = new ArrayList<>();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.START_OBJECT && names.contains(name)) {
                arraysOfObjects.add(name);
            }
            SourceRow.Cell element = cell(parser, name, isRead && elements.size() < MAX_ELEMENTS);
            if (elements.size() <= MAX_ELEMENTS) {
                elements.add(element);
            }
        }
        return new SourceRow.Cell(name, Kind.OTHER, "[", elements);
    }

    /** A value that is not read is passed over, and so may have any size. */
    private static SourceRow.Cell cell(JsonParser parser, String name, boolean isRead) throws IOException {
        JsonToken token = parser.currentToken();
        SourceRow.Cell cell = !isRead
                        || token == JsonToken.VALUE_NULL
                        || (parser.isNaN() && parser.getText().equals("NaN"))
                ? SourceRow.Cell.empty(name)
                : new SourceRow.Cell(name, kind(token), parser.getText(), null);
        parser.skipChildren();
        return cell;
    }

    private static Kind kind(JsonToken token) {
        if (token == JsonToken.VALUE_STRING) {
            return Kind.STRING;
        }
        return token == JsonToken.VALUE_NUMBER_INT ? Kind.INTEGER : Kind.OTHER;
    }
}

package dev.hotboard.app.importer;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;

/** Reads the objects of the arrays at one path in some JSON documents, however they are laid out, one object at a time. */
final class JsonDocument {
    private static final int MAX_ARRAYS_SHOWN = 10;
    private static final int MAX_PATH_SHOWN = 80;

    private final String items;
    private final String wanted;
    private final JsonRows rows;
    private final SourceRow.Listener listener;
    private final Set<String> arrays = new LinkedHashSet<>();
    private boolean found;
    private long count;

    /** @param items names with dots between them; empty if the documents are the arrays, or the objects themselves */
    JsonDocument(String items, JsonRows rows, SourceRow.Listener listener) {
        this.items = items;
        // As jq and JSONPath write it, too.
        this.wanted = NameMatching.key(items.replace("[]", "").replaceFirst("^\\$?\\.", ""));
        this.rows = rows;
        this.listener = listener;
    }

    void read(Reader text) throws IOException {
        boolean isEmpty = true;
        try (JsonParser parser = JsonRows.JSON.createParser(text)) {
            try {
                for (; parser.nextToken() != null; isEmpty = false) {
                    search(parser, "");
                }
            } catch (JsonProcessingException malformed) {
                JsonLocation at = Objects.requireNonNullElse(malformed.getLocation(), parser.currentLocation());
                throw new StartupException(
                        "The JSON cannot be read at line " + at.getLineNr() + ", column " + at.getColumnNr() + ": "
                                + EventJson.describe(malformed) + ".",
                        malformed);
            }
        }
        if (!found && !isEmpty) {
            throw new StartupException("--items " + Text.quote(items) + " names no array in the file."
                    + (arrays.isEmpty() ? "" : " It has arrays at " + Columns.show(arrays) + "."));
        }
        rows.requireColumns();
    }

    /** An array on the way stands for each of its elements. */
    private void search(JsonParser parser, String path) throws IOException {
        boolean isThere = NameMatching.key(path).equals(wanted);
        if (parser.isExpectedStartArrayToken()) {
            found |= isThere;
            if (!path.isEmpty() && arrays.size() < MAX_ARRAYS_SHOWN) {
                arrays.add(path);
            }
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                if (isThere) {
                    take(parser);
                } else {
                    search(parser, path);
                }
            }
        } else if (wanted.isEmpty()) {
            found = true;
            take(parser);
        } else if (parser.isExpectedStartObjectToken() && leadsOn(path)) {
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                search(parser, path.isEmpty() ? name : path + '.' + name);
            }
        } else {
            parser.skipChildren();
        }
    }

    /** Until the array is found, all paths are followed, so that a message can name the arrays that there are. */
    private boolean leadsOn(String path) {
        return wanted.startsWith(NameMatching.key(path)) || (!found && path.length() < MAX_PATH_SHOWN);
    }

    private void take(JsonParser parser) throws IOException {
        RowPlace place = new RowPlace(parser.currentTokenLocation().getLineNr(), ++count);
        if (!parser.isExpectedStartObjectToken()) {
            parser.skipChildren();
            listener.bad(place, "each item must be a JSON object");
            return;
        }
        try {
            listener.row(rows.read(parser, place));
        } catch (InvalidEventException bad) {
            listener.bad(place, String.valueOf(bad.getMessage()));
        }
    }
}

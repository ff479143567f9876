package dev.hotboard.query.ingest;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a body as a JSON array if it starts as one, and as one event a line otherwise. */
final class BatchReader {
    private static final JsonFactory JSON = new JsonFactory();

    private BatchReader() {}

    static void read(byte[] body, EventBatch batch) {
        if (firstToken(body, body.length) == JsonToken.START_ARRAY) {
            readArray(body, batch);
        } else {
            readLines(body, batch);
        }
    }

    private static void readArray(byte[] body, EventBatch batch) {
        int position = 1;
        try (JsonParser parser = JSON.createParser(body)) {
            parser.nextToken();
            for (; parser.nextToken() != JsonToken.END_ARRAY; position++) {
                try {
                    batch.add(position, EventJson.read(parser, batch::noteTrimmed));
                } catch (InvalidEventException invalid) {
                    batch.fault(position, String.valueOf(invalid.getMessage()));
                }
            }
            if (parser.nextToken() != null) {
                batch.fault(position, "there is more JSON after the array");
            }
        } catch (IOException malformed) {
            batch.fault(position, "not valid JSON: " + EventJson.describe(malformed));
        }
    }

    private static void readLines(byte[] body, EventBatch batch) {
        for (int start = 0, line = 1; start < body.length; line++) {
            int end = start;
            boolean blank = true;
            for (byte next = 0; next != '\n' && end < body.length; ) {
                next = body[end++];
                blank &= next == ' ' || next == '\t' || next == '\r' || next == '\n';
            }
            // The parser skips a byte order mark, so it knows best whether the first line is blank.
            if (line == 1 ? firstToken(body, end) != null : !blank) {
                try {
                    batch.add(line, EventJson.read(body, start, end - start, batch::noteTrimmed));
                } catch (InvalidEventException invalid) {
                    batch.fault(line, String.valueOf(invalid.getMessage()));
                }
            }
            start = end;
        }
    }

    private static @Nullable JsonToken firstToken(byte[] body, int length) {
        try (JsonParser parser = JSON.createParser(body, 0, length)) {
            return parser.nextToken();
        } catch (IOException reportedWithItsLine) {
            return JsonToken.NOT_AVAILABLE;
        }
    }
}

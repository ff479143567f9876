package dev.hotboard.app.rules;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.http.Json;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;

/** Reads a file of events: NDJSON or one JSON array, plain or gzipped. */
final class EventsFile {
    // About half as much again as a trial keeps of each, which leaves room for the garbage collector.
    private static final int HEAP_PER_EVENT = 400;
    private static final int HEAP_PER_DESCRIPTION = 1_400;
    private static final int HEAP_PER_CHARACTER = 3;
    private static final int HEAP_PER_TAG = 100;

    private EventsFile() {}

    /** @throws StartupException at the first event that is not valid, since a list without it could be wrong */
    static void read(File file, long heapBytes, Consumer<Event> reader) {
        long held = 0;
        try (InputStream bytes = new BufferedInputStream(new FileInputStream(file));
                JsonParser parser = Json.MAPPER.createParser(isGzipped(bytes) ? new GZIPInputStream(bytes) : bytes)) {
            if (parser.nextToken() == null) {
                throw new StartupException(file + " is empty.");
            }
            for (JsonToken next = parser.currentToken(); next != null; next = parser.nextToken()) {
                int line = parser.currentTokenLocation().getLineNr();
                try {
                    if (next != JsonToken.START_ARRAY && next != JsonToken.END_ARRAY) {
                        Event event = EventJson.read(parser);
                        reader.accept(event);
                        held += heapFor(event);
                    }
                } catch (InvalidEventException invalid) {
                    throw new StartupException(file + ", line " + line + ": " + invalid.getMessage() + ".", invalid);
                }
                if (held > heapBytes) {
                    throw new StartupException(file + ", line " + line
                            + ": no more events fit into the heap. Raise it, as with HOTBOARD_JAVA_OPTS=-Xmx4g.");
                }
            }
        } catch (JsonProcessingException malformed) {
            String line = malformed.getLocation() == null
                    ? ""
                    : ", line " + malformed.getLocation().getLineNr();
            throw new StartupException(
                    file + line + ": not valid NDJSON: " + EventJson.describe(malformed) + ".", malformed);
        } catch (IOException unreadable) {
            throw new StartupException("Cannot read the events: " + Causes.summary(unreadable) + ".", unreadable);
        }
    }

    private static long heapFor(Event event) {
        if (!(event.payload() instanceof Payload.Description article)) {
            return HEAP_PER_EVENT;
        }
        int characters =
                article.title().length() + Objects.toString(article.url(), "").length();
        return HEAP_PER_DESCRIPTION
                + (long) HEAP_PER_CHARACTER * characters
                + (long) HEAP_PER_TAG * article.tags().size();
    }

    private static boolean isGzipped(InputStream bytes) throws IOException {
        bytes.mark(2);
        boolean gzipped = (bytes.read() | (bytes.read() << Byte.SIZE)) == GZIPInputStream.GZIP_MAGIC;
        bytes.reset();
        return gzipped;
    }
}

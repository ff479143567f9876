package dev.hotboard.app.rules;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.http.Json;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;

/** Reads a file of events: NDJSON or one JSON array, plain or gzipped. */
final class EventsFile {
    private EventsFile() {}

    /** @throws StartupException at the first event that is not valid, since a list without it could be wrong */
    static void read(File file, long maxEvents, Consumer<Event> reader) {
        long events = 0;
        try (InputStream bytes = new BufferedInputStream(new FileInputStream(file));
                JsonParser parser = Json.MAPPER.createParser(isGzipped(bytes) ? new GZIPInputStream(bytes) : bytes)) {
            if (parser.nextToken() == null) {
                throw new StartupException(file + " is empty.");
            }
            for (JsonToken next = parser.currentToken(); next != null; next = parser.nextToken()) {
                int line = parser.currentTokenLocation().getLineNr();
                try {
                    if (next != JsonToken.START_ARRAY && next != JsonToken.END_ARRAY) {
                        reader.accept(EventJson.readAny(parser));
                        events++;
                    }
                } catch (InvalidEventException invalid) {
                    throw new StartupException(file + ", line " + line + ": " + invalid.getMessage() + ".", invalid);
                }
                if (events > maxEvents) {
                    throw new StartupException(file + " has more than the " + maxEvents
                            + " events that fit into the heap. Raise it, as with HOTBOARD_JAVA_OPTS=-Xmx4g.");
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

    private static boolean isGzipped(InputStream bytes) throws IOException {
        bytes.mark(2);
        boolean gzipped = (bytes.read() | (bytes.read() << Byte.SIZE)) == GZIPInputStream.GZIP_MAGIC;
        bytes.reset();
        return gzipped;
    }
}

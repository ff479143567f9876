package dev.hotboard.plumbing.http;

import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Supplier;

/**
 * A JSON answer that may take megabytes to build. Its request waits, without a thread, until that memory is reserved.
 * Call it last in a route, because the building may come after the route has returned.
 */
public final class LargeAnswer {
    private static final int LONG_FILE_BYTES = 64 << 10;

    /** An answer that is loaded piece by piece, and keeps nothing large from one piece to the next. */
    @FunctionalInterface
    public interface Parts {
        /** Loads and writes the next part, and returns whether another follows. */
        boolean writeNext(OutputStream out) throws IOException;
    }

    private LargeAnswer() {}

    /** Answers with a value. Loading and writing it may take at most so many bytes. */
    public static void send(Context request, long bytes, Supplier<?> value) {
        sendInParts(request, bytes, out -> {
            Json.write(value.get(), out);
            return false;
        });
    }

    /**
     * Loads each part once the client has taken the one before. A failure in the first becomes the status; one in a
     * later part breaks off the connection.
     */
    public static void sendInParts(Context request, long bytesPerPart, Parts parts) {
        request.contentType(ContentType.APPLICATION_JSON);
        BufferedAnswer.of(request).build(request, bytesPerPart, parts);
    }

    /** Treats a route's result as a large answer if it is a long file that has yet to be read. */
    static void sendIfLongFile(Context request) throws IOException {
        InputStream file = request.resultInputStream();
        if (file != null && !(file instanceof ByteArrayInputStream) && file.available() > LONG_FILE_BYTES) {
            BufferedAnswer.of(request).build(request, file.available(), out -> {
                file.transferTo(out);
                return false;
            });
        }
    }
}

package dev.hotboard.plumbing.http;

import io.javalin.http.Context;
import java.io.IOException;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Callback;

/**
 * Reads past the body of a refused request, after the answer is out. Many clients send their whole body before they
 * read, and would see a broken connection in place of the reason.
 */
final class UnreadBody {
    private static final long MAX_DISCARDED_BYTES = 64L << 20;

    private UnreadBody() {}

    static void answerThenDiscard(Context request, byte[] answer) {
        if (request.req().getContentLengthLong() <= 0 && request.header("Transfer-Encoding") == null) {
            request.result(answer);
            return;
        }
        try {
            request.res().setContentLength(answer.length);
            request.res().getOutputStream().write(answer);
            request.res().flushBuffer();
            request.bodyInputStream().skipNBytes(MAX_DISCARDED_BYTES);
        } catch (IOException ended) {
            // The body is over, or the client has gone.
        }
    }

    static Callback discardThen(Request request, Callback done) {
        boolean worthReading = request.getLength() > 0 && request.getLength() <= MAX_DISCARDED_BYTES;
        return worthReading
                ? Callback.from(() -> Content.Source.consumeAll(request, Callback.from(done::succeeded)), done::failed)
                : done;
    }
}

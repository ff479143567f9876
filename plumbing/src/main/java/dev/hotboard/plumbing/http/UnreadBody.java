package dev.hotboard.plumbing.http;

import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.util.Callback;

/**
 * Reads past what is left of a request's body, after the answer is out. Many clients send their whole body before they
 * read, and would see a broken connection in place of the reason for a refusal.
 */
final class UnreadBody {
    static final long MAX_BYTES = 64L << 20;

    private UnreadBody() {}

    static void discard(TimedBody body, Callback done) {
        if (body.isWithheld()) {
            done.succeeded();
            return;
        }
        for (Content.Chunk chunk = body.read(); chunk != null; chunk = body.read()) {
            chunk.release();
            if (Content.Chunk.isFailure(chunk) || body.received() > MAX_BYTES) {
                body.getConnectionMetaData().getConnection().getEndPoint().close();
                done.failed(new EofException("The body did not end"));
                return;
            }
            if (chunk.isLast()) {
                done.succeeded();
                return;
            }
        }
        body.demand(() -> discard(body, done));
    }
}

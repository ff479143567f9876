package dev.hotboard.plumbing.http;

import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Stands between the routes, which block, and the clients, which may be slow: a route starts when its body is in
 * memory, and writes its answer to memory. Large bodies and answers have budgets of their own, so that they can never
 * use up the room for small ones.
 */
final class BufferingHandler extends Handler.Wrapper {
    private final FairQueue largeBodies;
    private final Budget otherBodies;
    private final FairQueue largeAnswers;
    private final Budget otherAnswers;

    BufferingHandler(ClientLimits limits) {
        this.largeBodies = new FairQueue(
                limits.largeBodyBytes(), limits, "Too many large bodies are arriving at once. Nothing was changed.");
        this.otherBodies = new Budget(limits.otherBodyBytes());
        this.largeAnswers = new FairQueue(
                limits.largeAnswerBytes(), limits, "Too many pages are being sent at once. Try again shortly.");
        this.otherAnswers = new Budget(limits.otherAnswerBytes());
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) throws Exception {
        TimedBody wire = Request.as(request, TimedBody.class);
        BufferedBody body = wire == null ? null : BufferedBody.attach(request, wire, largeBodies, otherBodies);
        Request buffered = body == null ? request : body;
        BufferedAnswer answer = BufferedAnswer.attach(buffered, response, largeAnswers, otherAnswers);
        Runnable routeHasEnded = () -> {
            if (body != null) {
                body.release();
            }
            answer.send(done);
        };
        return super.handle(buffered, answer, Callback.from(routeHasEnded, done::failed));
    }
}

package dev.hotboard.plumbing.http;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/** A request whose body must meet a deadline, whoever reads it. A new reader may take over from one that gave up. */
final class TimedBody extends Request.Wrapper {
    /** Each so many bytes that arrive move the deadline by a second. */
    private static final int BYTES_PER_SECOND = 32 << 10;

    private final Duration allowance;
    private long received;
    private long startedAt;
    private boolean started;
    private boolean complete;
    private boolean demanded;
    private @Nullable Throwable failure;
    private @Nullable Runnable reader;
    private Scheduler.@Nullable Task deadline;

    TimedBody(Request request, Duration allowance) {
        super(request);
        this.allowance = allowance;
    }

    static boolean isPresent(Request request) {
        return request.getLength() > 0 || request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING);
    }

    @Override
    public synchronized Content.@Nullable Chunk read() {
        if (failure != null) {
            return Content.Chunk.from(failure, true);
        }
        if (complete) {
            return Content.Chunk.EOF;
        }
        if (!started) {
            started = true;
            startedAt = System.nanoTime();
        }
        // Jetty breaks off a request that ends with a demand still open.
        Content.Chunk chunk = demanded ? null : super.read();
        if (chunk == null) {
            return null;
        }
        if (Content.Chunk.isFailure(chunk)) {
            failure = chunk.getFailure() instanceof TimeoutException ? Problem.bodyTooSlow() : chunk.getFailure();
            return Content.Chunk.from(failure, true);
        }
        received += chunk.remaining();
        complete = chunk.isLast();
        return chunk;
    }

    @Override
    public void demand(Runnable next) {
        synchronized (this) {
            if (failure != null || complete) {
                getComponents().getExecutor().execute(next);
                return;
            }
            reader = next;
            if (demanded) {
                return;
            }
            demanded = true;
            long spent = started ? TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedAt) : 0;
            long left = allowance.toMillis() + received * 1_000 / BYTES_PER_SECOND - spent;
            deadline = getComponents().getScheduler().schedule(this::expire, left, TimeUnit.MILLISECONDS);
        }
        super.demand(() -> takeReader().run());
    }

    /** Fails the body with a 408, unless it has all arrived. */
    synchronized void expire() {
        if (!complete && failure == null) {
            failure = Problem.bodyTooSlow();
            getComponents().getExecutor().execute(takeReader());
        }
    }

    private synchronized Runnable takeReader() {
        Runnable waiting = reader;
        reader = null;
        demanded = false;
        if (deadline != null) {
            deadline.cancel();
        }
        return waiting == null ? () -> {} : waiting;
    }

    /** The rest stays readable for {@link UnreadBody}. */
    @Override
    public void fail(Throwable readerGaveUp) {}

    /** Says only whether the connection can be used again, and leaves the rest to {@link UnreadBody}. */
    @Override
    public synchronized boolean consumeAvailable() {
        return complete || (failure == null && getLength() <= UnreadBody.MAX_BYTES && !isWithheld());
    }

    /** Whether the client waits for a go-ahead that it has not been given. */
    synchronized boolean isWithheld() {
        return !started && getHeaders().contains(HttpHeader.EXPECT);
    }

    synchronized long received() {
        return received;
    }
}

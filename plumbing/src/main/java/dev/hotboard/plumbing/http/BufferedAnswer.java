package dev.hotboard.plumbing.http;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.http.Budget.Claim;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.NetworkChannel;
import java.time.Duration;
import java.util.Objects;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.IteratingCallback;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An answer whose unsent bytes are charged to a budget. A route's is collected, and sent without a thread once the route
 * has ended. Streams and forwarded answers never block, and pass straight through.
 */
final class BufferedAnswer extends Response.Wrapper {
    private static final Logger LOG = LoggerFactory.getLogger(BufferedAnswer.class);
    private static final String ATTRIBUTE = BufferedAnswer.class.getName();
    private static final String DROPPED = "The reader was dropped";

    /** A request that has waited longer could not meet an outage too and still have its 503 in time. */
    private static final Duration PATIENCE_IN_AN_OUTAGE = Duration.ofSeconds(1);

    /** More than the kernel's buffers usually take for a client that never reads. */
    private static final int PROOF_OF_READING_BYTES = 1 << 20;

    private record Rest(String client, long bytesPerPart, LargeAnswer.Parts parts) {}

    private final FairQueue large;
    private final ByteQueue buffer = new ByteQueue();
    private volatile boolean finished;
    private volatile Claim claim;
    private volatile boolean collecting;
    private @Nullable Rest rest;

    private BufferedAnswer(Request request, Response response, FairQueue large, Budget others) {
        super(request, response);
        this.large = large;
        this.claim = others.open(this::drop);
    }

    static BufferedAnswer attach(Request request, Response response, FairQueue large, Budget others) {
        BufferedAnswer answer = new BufferedAnswer(request, response, large, others);
        request.setAttribute(ATTRIBUTE, answer);
        Request.addCompletionListener(request, failure -> answer.finish());
        return answer;
    }

    static BufferedAnswer of(Context request) {
        return Objects.requireNonNull(request.<BufferedAnswer>attribute(ATTRIBUTE));
    }

    void collect() {
        collecting = true;
    }

    /** Forgets what has been collected. */
    void discard() {
        buffer.clear();
        rest = null;
    }

    @Override
    public void reset() {
        super.reset();
        discard();
    }

    @Override
    public void write(boolean last, @Nullable ByteBuffer content, Callback written) {
        ByteBuffer bytes = Objects.requireNonNullElse(content, BufferUtil.EMPTY_BUFFER);
        collecting = collecting && !isEventStream();
        if (!collecting) {
            claim.hold(memoryOf(bytes));
            super.write(last, content, Callback.from(() -> claim.hold(0), written));
            return;
        }
        buffer.append(bytes);
        if (claim.hold(buffer.memory())) {
            written.succeeded();
        } else {
            discard();
            written.failed(new EofException(DROPPED));
        }
    }

    @SuppressWarnings("ByteBufferBackingArray") // A slice keeps its whole array in memory.
    private static int memoryOf(ByteBuffer bytes) {
        return bytes.hasArray() ? bytes.array().length : bytes.capacity();
    }

    private boolean isEventStream() {
        return Objects.toString(getHeaders().get(HttpHeader.CONTENT_TYPE)).startsWith("text/event-stream");
    }

    /** Builds the first part as soon as there is room for it. */
    void build(Context request, long bytesPerPart, LargeAnswer.Parts parts) {
        Rest whole = new Rest(Caller.address(request), bytesPerPart, parts);
        ConcurrencyLimit.whenGranted(
                request, large.join(request, bytesPerPart, this::drop), room -> buildPart(room, whole));
    }

    private void buildPart(Claim room, Rest from) {
        claim.close();
        claim = room;
        if (finished) {
            room.close();
        }
        try {
            rest = from.parts().writeNext(buffer) ? from : null;
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        } catch (RuntimeException failure) {
            if (Failures.isUnavailable(failure)) {
                large.refuseAfter(PATIENCE_IN_AN_OUTAGE);
            }
            throw failure;
        }
        room.hold(buffer.memory());
    }

    /** Sends what was collected, and then builds and sends each further part. */
    void send(Callback done) {
        if (!collecting) {
            done.succeeded();
            return;
        }
        if (rest == null && !buffer.isEmpty()) {
            getHeaders().put(HttpHeader.CONTENT_LENGTH, buffer.size());
        }
        if (rest != null && HeadAsGet.isHead(getRequest())) {
            rest = null;
        }
        new Sender(done).iterate();
    }

    /** Resets the connection, so that the kernel lets go of its unsent bytes too. */
    private void drop() {
        EndPoint socket = getRequest().getConnectionMetaData().getConnection().getEndPoint();
        try (socket) {
            if (socket.getTransport() instanceof NetworkChannel channel) {
                channel.setOption(StandardSocketOptions.SO_LINGER, 0);
            }
        } catch (IOException closedAlready) {
            LOG.trace("The reader had left", closedAlready);
        }
        // Only now, or the sender would take the answer for complete.
        buffer.clear();
    }

    private void finish() {
        finished = true;
        claim.close();
    }

    private final class Sender extends IteratingCallback {
        private final Callback done;
        private long sent;
        private boolean ended;

        Sender(Callback done) {
            this.done = done;
        }

        @Override
        protected Action process() throws EofException {
            if (ended) {
                return Action.SUCCEEDED;
            }
            Rest next = rest;
            if (buffer.isEmpty() && next != null) {
                claim.close();
                var unused = large.rejoin(next.client(), next.bytesPerPart(), BufferedAnswer.this::drop)
                        .thenAcceptAsync(
                                room -> buildPart(room, next),
                                getRequest().getComponents().getExecutor())
                        .whenComplete((built, failure) -> resume(failure));
            } else {
                if (!claim.hold(buffer.memory())) {
                    throw new EofException(DROPPED);
                }
                ByteBuffer block = buffer.remove();
                sent += block.remaining();
                if (sent > PROOF_OF_READING_BYTES) {
                    claim.trust();
                }
                ended = buffer.isEmpty() && next == null;
                getWrapped().write(ended, block, this);
            }
            return Action.SCHEDULED;
        }

        private void resume(@Nullable Throwable failure) {
            if (failure == null) {
                succeeded();
                return;
            }
            LOG.warn(
                    "The answer for {} was cut off: {}",
                    Text.quote(getRequest().getHttpURI().getPath()),
                    Causes.summary(failure));
            failed(failure);
        }

        @Override
        protected void onCompleteSuccess() {
            claim.close();
            done.succeeded();
        }

        /** The status is out, so only a broken connection can tell the client that the answer is not whole. */
        @Override
        protected void onCompleteFailure(Throwable failure) {
            drop();
            done.failed(new EofException(failure));
        }
    }
}

package dev.hotboard.plumbing.http;

import dev.hotboard.plumbing.http.Budget.Claim;
import io.javalin.http.Context;
import io.javalin.security.RouteRole;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/**
 * A request's body, received without a thread and then read by its route from memory. Only a sender with a token can
 * reserve memory ahead. Any other is charged for what it has sent, and loses that first when it stalls.
 */
final class BufferedBody extends Request.Wrapper {
    private static final String ATTRIBUTE = BufferedBody.class.getName();
    private static final Set<RouteRole> WITH_TOKEN = Set.of(Access.USER, Access.INGEST, Access.ADMIN);
    private static final int LARGE_BYTES = 32 << 10;

    /** What a waiting request takes besides its body. */
    private static final int REQUEST_BYTES = 4 << 10;

    private final TimedBody wire;
    private final FairQueue large;
    private final Budget others;
    private final ByteQueue buffer = new ByteQueue();
    private final CompletableFuture<Void> arrived = new CompletableFuture<>();
    private final CompletableFuture<Void> released = new CompletableFuture<>();

    private BufferedBody(Request request, TimedBody wire, FairQueue large, Budget others) {
        super(request);
        this.wire = wire;
        this.large = large;
        this.others = others;
    }

    static BufferedBody attach(Request request, TimedBody wire, FairQueue large, Budget others) {
        BufferedBody body = new BufferedBody(request, wire, large, others);
        request.setAttribute(ATTRIBUTE, body);
        Request.addCompletionListener(request, failure -> body.release());
        return body;
    }

    static Optional<BufferedBody> of(Context request) {
        return Optional.ofNullable(request.<BufferedBody>attribute(ATTRIBUTE));
    }

    /** Holds back the route until its body has arrived, or is known to be too large for it. */
    static void await(Context request) {
        of(request).ifPresent(body -> body.receive(request));
    }

    private void receive(Context request) {
        int limit = request.routeRoles().contains(Access.INGEST) ? JsonBody.MAX_INGEST_BYTES : JsonBody.MAX_BYTES;
        if (getLength() > limit) {
            return;
        }
        long expected = getLength() < 0 ? limit : getLength();
        if (expected > LARGE_BYTES && !Collections.disjoint(request.routeRoles(), WITH_TOKEN)) {
            CompletableFuture<Claim> turn = large.join(request, expected, this::drop);
            request.future(() -> ConcurrencyLimit.onRequestThread(request, turn)
                    .thenCompose(claim -> start(claim, expected, limit)));
        } else {
            CompletableFuture<Void> whole = start(others.open(this::drop), 0, limit);
            if (!whole.isDone() || whole.isCompletedExceptionally()) {
                request.future(() -> whole);
            }
        }
    }

    private CompletableFuture<Void> start(Claim claim, long reserved, int limit) {
        var unused = released.thenRun(claim::close);
        claim.hold(Math.max(reserved, REQUEST_BYTES));
        fill(claim, reserved, limit);
        return arrived;
    }

    private void fill(Claim claim, long reserved, int limit) {
        for (Content.Chunk chunk = wire.read(); chunk != null; chunk = wire.read()) {
            if (Content.Chunk.isFailure(chunk)) {
                refuse(claim, chunk.getFailure() instanceof Problem refusal ? refusal : JsonBody.cutOff());
                return;
            }
            long before = buffer.memory();
            buffer.append(chunk.getByteBuffer());
            chunk.release();
            // Only a new block is progress, or a byte now and then would pass for it.
            if (buffer.memory() > before) {
                claim.hold(reserved > 0 ? reserved : REQUEST_BYTES + buffer.memory());
            }
            if (chunk.isLast() || buffer.size() > limit) {
                // A body of unknown length has reserved its limit.
                if (claim.hold(REQUEST_BYTES + buffer.memory()) && claim.pin()) {
                    arrived.complete(null);
                } else {
                    refuse(claim, Problem.bodyTooSlow());
                }
                return;
            }
        }
        wire.demand(() -> fill(claim, reserved, limit));
    }

    private void refuse(Claim claim, Problem cause) {
        buffer.clear();
        claim.close();
        arrived.completeExceptionally(cause);
    }

    private void drop() {
        wire.expire();
        buffer.clear();
    }

    /** The bytes that have arrived, which are more than the route's limit if the body is. */
    long received() {
        return wire.received();
    }

    /** Ends the charge for the body, once the route has done with it and with all that it read from it. */
    void release() {
        buffer.clear();
        released.complete(null);
    }

    @Override
    public Content.@Nullable Chunk read() {
        return buffer.isEmpty() ? super.read() : Content.Chunk.from(buffer.remove(), false);
    }

    @Override
    public void demand(Runnable reader) {
        if (buffer.isEmpty()) {
            super.demand(reader);
        } else {
            getComponents().getExecutor().execute(reader);
        }
    }
}

package dev.hotboard.query.stream;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.query.list.Lists;
import dev.hotboard.query.list.RankingQuery;
import dev.hotboard.query.list.RenderedList;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.router.JavalinDefaultRoutingApi;
import io.micrometer.core.instrument.Counter;
import jakarta.servlet.ServletOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardSocketOptions;
import java.nio.channels.NetworkChannel;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code GET /api/rankings/{ranking}/stream}. An open stream holds a socket and no thread. */
public final class StreamRoutes implements Routes, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(StreamRoutes.class);

    /** Left alone, the kernel would queue megabytes of outdated lists for a client that does not read. */
    private static final int SEND_BUFFER_BYTES = 32 << 10;

    private final Lists lists;
    private final int maxOpen;
    private final Semaphore places;
    private final Counter dropped;
    private final Broadcaster broadcaster;
    private final PeriodicJob heartbeats;

    public StreamRoutes(Lists lists, StreamLimits limits, Monitor monitor) {
        this.lists = lists;
        this.maxOpen = limits.maxOpen();
        this.places = new Semaphore(maxOpen);
        monitor.meters().gauge("hotboard.streams.open", places, free -> limits.maxOpen() - free.availablePermits());
        this.dropped = monitor.meters().counter("hotboard.streams.dropped");
        this.broadcaster = new Broadcaster(lists, monitor);
        lists.listen(broadcaster);
        this.heartbeats = PeriodicJob.start("stream-heartbeats", limits.heartbeat(), monitor, this::heartbeat);
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/api/rankings/{ranking}/stream", this::stream, Access.READER);
    }

    private void stream(Context request) throws IOException {
        RankingQuery query = RankingQuery.of(request);
        RenderedList first = lists.get(query, Caller.address(request));
        if (isHead(request)) {
            answerHead(request);
        } else {
            request.future(() -> admit(request, query, first));
        }
    }

    /** Routes see a HEAD request as a GET. */
    private static boolean isHead(Context request) {
        Request received = Request.unWrap(ServletContextRequest.getServletContextRequest(request.req()));
        return HttpMethod.HEAD.is(received.getMethod());
    }

    /** Opens no stream: without a body it would never write, and so never notice that its client has gone. */
    private void answerHead(Context request) throws IOException {
        if (places.availablePermits() == 0) {
            throw full();
        }
        setHeaders(request);
        request.res().flushBuffer();
    }

    private Problem full() {
        return Problem.unavailable("This instance has " + maxOpen + " open streams, which is HOTBOARD_MAX_STREAMS.");
    }

    private static void setHeaders(Context request) {
        request.contentType("text/event-stream; charset=utf-8")
                .header(Header.CACHE_CONTROL, "no-cache")
                .header(Header.CONNECTION, "close")
                .header(Header.X_ACCEL_BUFFERING, "no");
    }

    private CompletableFuture<Void> admit(Context request, RankingQuery query, RenderedList first) {
        if (!places.tryAcquire()) {
            throw full();
        }
        Subscriber subscriber;
        try {
            subscriber = open(request);
        } catch (IOException clientLeft) {
            places.release();
            throw new UncheckedIOException(clientLeft);
        }
        subscriber.offer(first.tag(), Frame.of(first));
        broadcaster.add(query, subscriber);
        return subscriber.ended().thenRun(() -> {
            broadcaster.remove(query, subscriber);
            places.release();
        });
    }

    private static Subscriber open(Context request) throws IOException {
        EndPoint socket = ServletContextRequest.getServletContextRequest(request.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
        if (socket.getTransport() instanceof NetworkChannel channel) {
            channel.setOption(StandardSocketOptions.SO_SNDBUF, SEND_BUFFER_BYTES);
        }
        setHeaders(request);
        ServletOutputStream out = request.res().getOutputStream();
        Subscriber subscriber = new Subscriber(
                out,
                socket,
                Params.optional(request, "heartbeat").filter("true"::equals).isPresent());
        request.req().getAsyncContext().addListener(subscriber);
        out.setWriteListener(subscriber);
        return subscriber;
    }

    private void heartbeat() {
        for (Subscriber subscriber : broadcaster.subscribers()) {
            if (!subscriber.heartbeat()) {
                LOG.debug("Dropping a stream that its client does not read");
                dropped.increment();
                subscriber.hangUp();
            }
        }
    }

    @Override
    public void close() {
        heartbeats.close();
        broadcaster.close();
        broadcaster.subscribers().forEach(Subscriber::hangUp);
    }
}

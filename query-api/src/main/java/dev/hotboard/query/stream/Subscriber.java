package dev.hotboard.query.stream;

import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.io.EndPoint;
import org.jspecify.annotations.Nullable;

/** One open stream. No method waits for the client: a frame that it cannot take yet is replaced by the next. */
final class Subscriber implements WriteListener, AsyncListener {
    private final ServletOutputStream out;
    private final EndPoint socket;
    private final boolean wantsHeartbeatEvents;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private @Nullable Frame waiting;
    private String offeredTag = "";
    private String writtenTag = "";
    private boolean started;
    private boolean unflushed;
    private boolean movedSinceHeartbeat = true;

    private boolean wasReadSinceHeartbeat = true;

    Subscriber(ServletOutputStream out, EndPoint socket, boolean wantsHeartbeatEvents) {
        this.wantsHeartbeatEvents = wantsHeartbeatEvents;
        this.out = out;
        this.socket = socket;
    }

    CompletableFuture<Void> ended() {
        return ended;
    }

    /** It is asked whenever its list has been read. */
    synchronized boolean lacks(String tag) {
        wasReadSinceHeartbeat = true;
        return !offeredTag.equals(tag);
    }

    synchronized void offer(String tag, Frame frame) {
        offeredTag = tag;
        waiting = tag.equals(writtenTag) ? null : frame;
        write();
    }

    /** Returns false if the client has taken nothing since the last heartbeat. */
    synchronized boolean heartbeat() {
        boolean moved = movedSinceHeartbeat;
        movedSinceHeartbeat = false;
        if (waiting == null) {
            waiting = wantsHeartbeatEvents && wasReadSinceHeartbeat ? Frame.STILL_CURRENT : Frame.HEARTBEAT;
        }
        wasReadSinceHeartbeat = false;
        write();
        return moved || movedSinceHeartbeat;
    }

    /** The body ends with the connection, so this is also the orderly way to end it. */
    void hangUp() {
        socket.close();
        end();
    }

    @Override
    public synchronized void onWritePossible() {
        started = true;
        write();
    }

    private void write() {
        try {
            while (started && !ended.isDone() && out.isReady()) {
                movedSinceHeartbeat = true;
                Frame next = waiting;
                if (next != null) {
                    waiting = null;
                    writtenTag = offeredTag;
                    unflushed = true;
                    next.writeTo(out);
                } else if (unflushed) {
                    unflushed = false;
                    out.flush();
                } else {
                    return;
                }
            }
        } catch (IOException clientLeft) {
            end();
        }
    }

    /** Jetty reuses the output afterwards, so no write may be under way. */
    private synchronized void end() {
        ended.complete(null);
    }

    @Override
    public void onError(Throwable clientLeft) {
        end();
    }

    @Override
    public void onError(AsyncEvent clientLeft) {
        end();
    }

    @Override
    public void onComplete(AsyncEvent event) {
        end();
    }

    @Override
    public void onTimeout(AsyncEvent event) {
        end();
    }

    @Override
    public void onStartAsync(AsyncEvent event) {}
}

package dev.hotboard.plumbing.http;

import dev.hotboard.plumbing.http.Budget.Claim;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Gives the headers and the body of each request a deadline. Jetty's idle timeout is none, since every byte starts it
 * anew.
 */
final class DeadlineHandler extends Handler.Wrapper implements Connection.Listener {
    /** About what a connection takes while it waits for the end of long headers. */
    private static final int CONNECTION_BYTES = 12 << 10;

    private final ClientLimits limits;
    private final Budget awaitingHeaders;
    private final Map<Connection, Claim> connections = new ConcurrentHashMap<>();

    DeadlineHandler(ClientLimits limits, Handler next) {
        super(next);
        this.limits = limits;
        this.awaitingHeaders = new Budget(limits.idleConnectionBytes());
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        closeOverdue();
    }

    private void closeOverdue() {
        getServer().getScheduler().schedule(this::closeOverdue, limits.idle().dividedBy(30));
        Stream.generate(() -> awaitingHeaders.revokeStalled(limits.idle()))
                .takeWhile(Optional::isPresent)
                .forEach(close -> close.orElseThrow().run());
    }

    @Override
    public void onOpened(Connection connection) {
        Claim claim = awaitingHeaders.open(connection.getEndPoint()::close);
        connections.put(connection, claim);
        claim.hold(CONNECTION_BYTES);
    }

    @Override
    public void onClosed(Connection connection) {
        Claim claim = connections.remove(connection);
        if (claim != null) {
            claim.close();
        }
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) throws Exception {
        Claim claim = connections.get(request.getConnectionMetaData().getConnection());
        if (claim != null) {
            claim.hold(0);
            Request.addCompletionListener(request, failure -> claim.hold(CONNECTION_BYTES));
        }
        if (!TimedBody.isPresent(request)) {
            return super.handle(request, response, done);
        }
        TimedBody body = new TimedBody(request, limits.body());
        return super.handle(body, response, Callback.from(() -> UnreadBody.discard(body, done), done::failed));
    }
}

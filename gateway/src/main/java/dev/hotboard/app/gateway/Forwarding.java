package dev.hotboard.app.gateway;

import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Problem;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.Callback;

/** Checks a request for a role that runs elsewhere and hands it to the proxy. All others pass to the local routes. */
final class Forwarding extends Handler.Wrapper {
    private final Set<String> localRoles;
    private final RoleProxy proxy;
    private final Gateway gateway;

    Forwarding(Set<String> localRoles, RoleProxy proxy, Gateway gateway) {
        this.localRoles = localRoles;
        this.proxy = proxy;
        this.gateway = gateway;
        installBean(proxy, true);
    }

    @Override
    public void setServer(Server server) {
        super.setServer(server);
        proxy.setServer(server);
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) throws Exception {
        // A query role that runs without MySQL serves no board.
        boolean servesBoard = gateway.hasBoard() && (gateway.hasMySql() || !localRoles.contains("query"));
        Optional<RouteOwner> owner = RouteOwner.find(request.getHttpURI().getPath())
                .filter(found -> gateway.hasBoard() || found.existsWithoutBoard())
                .map(found -> !servesBoard && found.existsWithoutBoard() ? found.withoutBoard() : found);
        boolean reads = Gateway.reads(request);
        Optional<String> elsewhere =
                owner.map(found -> reads ? found.reader() : found.writer()).filter(role -> !localRoles.contains(role));
        if (elsewhere.isEmpty()) {
            return super.handle(request, response, done);
        }
        try {
            Optional<Long> user = owner.map(found -> reads ? Access.OPTIONAL_USER : found.toChange())
                    .flatMap(access -> gateway.admit(access, request));
            proxy.forward(elsewhere.get(), user, request, response, done);
        } catch (Problem refusal) {
            refusal.answer(response, done);
        }
        return true;
    }
}

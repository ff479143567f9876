package dev.hotboard.app.gateway;

import dev.hotboard.plumbing.http.Draining;
import dev.hotboard.plumbing.http.Problem;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.client.HttpClient;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.proxy.ProxyHandler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Streams a request to one instance of a role, and its answer back, without holding a thread. */
final class RoleProxy extends ProxyHandler {
    private static final Duration PATIENCE = Duration.ofMillis(4_700);
    private static final Duration STREAM_PATIENCE = Duration.ofMinutes(1);
    private static final int MAX_CONNECTIONS = 20_000;
    private static final String TARGET = Target.class.getName();
    private static final String BODY = ForwardedBody.class.getName();

    private record Target(String role, URI instance, Optional<Long> user) {}

    /** A body that knows whether it is the client who keeps the role waiting. */
    private static final class ForwardedBody extends ProxyRequestContent {
        private volatile boolean waitsForClient;

        ForwardedBody(Request request) {
            super(request);
        }

        @Override
        public Content.@Nullable Chunk read() {
            Content.Chunk chunk = super.read();
            waitsForClient = chunk == null;
            return chunk;
        }

        boolean isTooSlow(Throwable failure) {
            return failure instanceof Problem || (waitsForClient && failure instanceof TimeoutException);
        }
    }

    private final Instances instances;
    private final Credentials credentials;
    private final ClientAddress clientAddress;

    RoleProxy(Instances instances, Credentials credentials, ClientAddress clientAddress) {
        this.instances = instances;
        this.credentials = credentials;
        this.clientAddress = clientAddress;
        setViaHost("hotboard");
    }

    void forward(String role, Optional<Long> user, Request request, Response response, Callback done) {
        URI instance = instances
                .next(role)
                .orElseThrow(() -> Problem.unavailable("No instance of the " + role + " role is running."));
        request.setAttribute(TARGET, new Target(role, instance, user));
        handle(request, response, done);
    }

    @Override
    protected void configureHttpClient(HttpClient client) {
        super.configureHttpClient(client);
        client.setConnectTimeout(1_500);
        client.setMaxConnectionsPerDestination(MAX_CONNECTIONS);
        client.setMaxRequestsQueuedPerDestination(MAX_CONNECTIONS);
        // Shorter than the services' own, so that a request never meets a connection they are closing.
        client.setIdleTimeout(20_000);
        client.setDestinationIdleTimeout(60_000);
    }

    @Override
    protected HttpURI rewriteHttpURI(Request request) {
        URI instance = target(request).instance();
        return HttpURI.build(request.getHttpURI())
                .scheme(instance.getScheme())
                .host(instance.getHost())
                .port(instance.getPort());
    }

    @Override
    protected org.eclipse.jetty.client.Request newProxyToServerRequest(Request request, HttpURI uri) {
        Duration patience = Draining.isStream(request) ? STREAM_PATIENCE : PATIENCE;
        // By parts, since java.net.URI refuses characters that browsers send unescaped.
        return getHttpClient()
                .newRequest(target(request).instance())
                .path(uri.getPathQuery())
                .method(request.getMethod())
                .idleTimeout(patience.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    protected org.eclipse.jetty.client.Request.Content newProxyToServerRequestContent(
            Request request, Response response, org.eclipse.jetty.client.Request forwarded) {
        ForwardedBody body = new ForwardedBody(request);
        request.setAttribute(BODY, body);
        return body;
    }

    @Override
    protected void addProxyHeaders(Request request, org.eclipse.jetty.client.Request forwarded) {
        super.addProxyHeaders(request, forwarded);
        forwarded.headers(headers -> {
            headers.remove(Credentials.USER_ID);
            // CORS is answered here; a second set of its headers would make browsers refuse the answer.
            headers.remove(HttpHeader.ORIGIN);
            headers.put(Credentials.GATEWAY_PROOF, credentials.gatewayProof());
            headers.put(ClientAddress.FROM_GATEWAY, clientAddress.of(request));
            target(request).user().ifPresent(user -> headers.put(Credentials.USER_ID, user.toString()));
        });
    }

    @Override
    protected @Nullable HttpField filterServerToProxyResponseField(HttpField field) {
        return field.getHeader() == HttpHeader.DATE ? null : field;
    }

    @Override
    protected void onServerToProxyResponseFailure(
            Request request,
            org.eclipse.jetty.client.Request forwarded,
            org.eclipse.jetty.client.Response answer,
            Response response,
            Callback done,
            Throwable failure) {
        if (response.isCommitted()) {
            done.failed(failure);
        } else {
            response.getHeaders().remove(HttpHeader.CONTENT_LENGTH);
            Problem problem = request.getAttribute(BODY) instanceof ForwardedBody body && body.isTooSlow(failure)
                    ? Problem.bodyTooSlow()
                    : Problem.unavailable("The " + target(request).role() + " role did not answer. Try again shortly.");
            problem.answer(response, done);
        }
    }

    private static Target target(Request request) {
        return (Target) request.getAttribute(TARGET);
    }
}

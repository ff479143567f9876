package dev.hotboard.plumbing.http;

import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** A refusal that becomes an RFC 9457 answer when a handler throws it. The detail names the cause. */
public final class Problem extends RuntimeException {
    public static final String CONTENT_TYPE = "application/problem+json";
    private static final long serialVersionUID = 1L;

    private final int status;
    private final transient Map<String, Object> body = new LinkedHashMap<>();
    private final transient Map<String, String> headers = new LinkedHashMap<>();

    public Problem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
        body.put("type", "about:blank");
        body.put("title", HttpStatus.forStatus(status).getMessage());
        body.put("status", status);
        body.put("detail", detail);
    }

    public static Problem badRequest(String detail) {
        return new Problem(400, detail);
    }

    public static Problem unauthorized(String detail) {
        return new Problem(401, detail).header(Header.WWW_AUTHENTICATE, "Bearer");
    }

    public static Problem forbidden(String detail) {
        return new Problem(403, detail);
    }

    public static Problem notFound(String detail) {
        return new Problem(404, detail);
    }

    static Problem methodNotAllowed(String allowed) {
        return new Problem(405, "This path takes only " + allowed + ".").header(Header.ALLOW, allowed);
    }

    public static Problem bodyTooSlow() {
        return new Problem(408, "The body arrived too slowly. Nothing was changed.").header(Header.CONNECTION, "close");
    }

    public static Problem conflict(String detail) {
        return new Problem(409, detail);
    }

    public static Problem tooManyRequests(String detail, Duration wait) {
        return new Problem(429, detail).header(Header.RETRY_AFTER, Long.toString(wait.toSeconds() + 1));
    }

    public static Problem unavailable(String detail) {
        return new Problem(503, detail).header(Header.RETRY_AFTER, "2");
    }

    /** Adds a member to the body. */
    public Problem with(String name, Object value) {
        body.put(name, value);
        return this;
    }

    public int status() {
        return status;
    }

    public byte[] toJson() {
        return Json.bytes(body);
    }

    public void answer(Context request) {
        headers.forEach(request::header);
        request.status(status).contentType(CONTENT_TYPE).result(toJson());
    }

    /** Answers a request that has not reached Javalin. */
    public void answer(Response response, Callback done) {
        response.setStatus(status);
        headers.forEach(response.getHeaders()::put);
        response.getHeaders().put(Header.CONTENT_TYPE, CONTENT_TYPE);
        response.write(true, ByteBuffer.wrap(toJson()), done);
    }

    private Problem header(String name, String value) {
        headers.put(name, value);
        return this;
    }
}

package dev.hotboard.plumbing.http;

import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Runs the GET route for a HEAD request, whose body Jetty leaves out. Javalin alone answers 200 without running it,
 * which would tell a load balancer that an instance is ready when it is not.
 */
final class HeadAsGet extends Handler.Wrapper {
    HeadAsGet(Handler next) {
        super(next);
    }

    static boolean isHead(Request request) {
        return HttpMethod.HEAD.is(Request.unWrap(request).getMethod());
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) throws Exception {
        if (!HttpMethod.HEAD.is(request.getMethod())) {
            return super.handle(request, response, done);
        }
        Request get = new Request.Wrapper(request) {
            @Override
            public String getMethod() {
                return HttpMethod.GET.asString();
            }
        };
        return super.handle(get, response, done);
    }
}

package dev.hotboard.query.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.query.list.ListQuery;
import dev.hotboard.query.list.Lists;
import dev.hotboard.query.list.RenderedList;
import dev.hotboard.query.list.Revalidation;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.net.URLEncoder;
import java.util.StringJoiner;
import javax.xml.stream.XMLStreamException;

/** {@code GET /api/rankings/{ranking}/feed.atom}. */
public record FeedRoutes(Lists lists) implements Routes {
    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/api/rankings/{ranking}/feed.atom", this::feed, Access.READER);
    }

    private void feed(Context request) throws XMLStreamException {
        ListQuery query = lists.queryOf(request);
        RenderedList list = lists.get(query);
        if (Revalidation.needsEquivalentBody(request, list)) {
            request.contentType("application/atom+xml; charset=utf-8")
                    .result(AtomFeed.write(query, address(request, query), list).getBytes(UTF_8));
        }
    }

    /** Built from what was understood, because the request's own query need not be a valid IRI. */
    private static String address(Context request, ListQuery query) {
        StringJoiner parameters = new StringJoiner("&", "?", "").setEmptyValue("");
        if (query.date() != null) {
            parameters.add("date=" + query.date());
        }
        if (query.boardId() != null) {
            parameters.add("boardId=" + URLEncoder.encode(query.boardId(), UTF_8));
        }
        if (Params.optional(request, "limit").isPresent()) {
            parameters.add("limit=" + query.limit());
        }
        return request.url() + parameters;
    }
}

package dev.hotboard.query.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.query.list.Lists;
import dev.hotboard.query.list.RankingQuery;
import dev.hotboard.query.list.RenderedList;
import dev.hotboard.query.list.Revalidation;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.net.URI;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** {@code GET /api/rankings/{ranking}/feed.atom}. */
public record FeedRoutes(Lists lists, @Nullable URI publicUrl, boolean hasBoard) implements Routes {
    public FeedRoutes(Lists lists) {
        this(lists, null, false);
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/api/rankings/{ranking}/feed.atom", this::feed, Access.READER);
    }

    private void feed(Context request) {
        RankingQuery query = RankingQuery.of(request);
        lists.inTurn(request, query, () -> lists.get(query), list -> {
            if (Revalidation.needsEquivalentBody(request, list)) {
                request.contentType("application/atom+xml; charset=utf-8")
                        .result(AtomFeed.write(
                                        query, address(request, query, list), hasBoard ? site(request) : null, list)
                                .getBytes(UTF_8));
            }
        });
    }

    /** Built from what was understood, because the request's own query need not be a valid IRI. */
    private String address(Context request, RankingQuery query, RenderedList list) {
        StringJoiner parameters = new StringJoiner("&", "?", "").setEmptyValue("");
        if (query.date() != null) {
            parameters.add("date=" + query.date());
        }
        query.filter().parameters().forEach(parameters::add);
        Integer limit = query.limit();
        if (limit != null) {
            parameters.add("limit=" + Math.min(limit, list.rule().size()));
        }
        if (query.page() > 1) {
            parameters.add("page=" + query.page());
        }
        return site(request) + request.path() + parameters;
    }

    private String site(Context request) {
        return publicUrl == null
                ? request.url()
                        .substring(0, request.url().length() - request.path().length())
                : publicUrl.toString().replaceFirst("/+$", "");
    }
}

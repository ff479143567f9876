package dev.hotboard.query.article;

import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;

/** The routes that read articles. The suppliers refuse where there is no board. */
record ArticleRoutes(Supplier<Articles> articles, Supplier<Listings> listings) implements Routes {
    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/api/articles", this::page);
        // The first route that matches wins, so these two stand before the one that takes any id.
        router.get("/api/articles/cursor", this::cursorPage);
        router.get("/api/articles/scheduled", this::scheduled, Access.USER);
        router.get("/api/articles/{id}", this::article, Access.OPTIONAL_USER);
    }

    private void page(Context request) throws IOException {
        int page = Params.positive(request, "page", 1, Integer.MAX_VALUE);
        Json.stream(request, listings.get().page(board(request), page, Params.pageSize(request)));
    }

    private void cursorPage(Context request) throws IOException {
        Json.stream(request, listings.get().after(board(request), cursor(request), Params.pageSize(request)));
    }

    private void scheduled(Context request) throws IOException {
        Json.stream(
                request, articles.get().scheduled(Caller.userId(request), cursor(request), Params.pageSize(request)));
    }

    private void article(Context request) {
        Articles board = articles.get();
        long id = Params.rowId("article", request.pathParam("id"));
        request.json(board.find(id, Caller.optionalUserId(request)).orElseThrow(() -> Params.noSuch("article", id)));
    }

    private static String board(Context request) {
        return Params.optionalId(request, "boardId").orElse(BoardHead.SITE);
    }

    private static Optional<Position> cursor(Context request) {
        return Params.optional(request, "cursor").map(Position::ofCursor);
    }
}

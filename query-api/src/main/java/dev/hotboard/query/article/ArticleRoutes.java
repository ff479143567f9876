package dev.hotboard.query.article;

import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.LargeAnswer;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.util.Optional;
import java.util.function.IntFunction;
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

    private void page(Context request) {
        int page = Params.positive(request, "page", 1, Integer.MAX_VALUE);
        Listings source = listings.get();
        String board = board(request);
        send(request, size -> source.page(board, page, size));
    }

    private void cursorPage(Context request) {
        Listings source = listings.get();
        String board = board(request);
        Optional<ListingPosition> cursor = cursor(request);
        send(request, size -> source.after(board, cursor, size));
    }

    private void scheduled(Context request) {
        Articles source = articles.get();
        long userId = Caller.userId(request);
        Optional<ListingPosition> cursor = cursor(request);
        send(request, size -> source.scheduled(userId, cursor, size));
    }

    private static void send(Context request, IntFunction<ArticlePage> pageOfSize) {
        int size = Params.pageSize(request);
        // Before any memory is reserved, so that a slow query for a deep page keeps no other page waiting.
        ArticlePage page = pageOfSize.apply(size);
        LargeAnswer.sendInParts(request, PageLoader.bytesPerPart(size), new PageWriter(page));
    }

    private void article(Context request) {
        Articles board = articles.get();
        long id = Params.rowId("article", request.pathParam("id"));
        Optional<Long> reader = Caller.optionalUserId(request);
        LargeAnswer.send(
                request,
                PageLoader.BYTES_PER_ARTICLE,
                () -> board.find(id, reader).orElseThrow(() -> Params.noSuch("article", id)));
    }

    private static String board(Context request) {
        return Params.optionalId(request, "boardId").orElse(BoardHead.SITE);
    }

    private static Optional<ListingPosition> cursor(Context request) {
        return Params.optional(request, "cursor").map(ListingPosition::ofCursor);
    }
}

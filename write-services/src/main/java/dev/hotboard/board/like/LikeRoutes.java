package dev.hotboard.board.like;

import static dev.hotboard.board.OpenArticles.idInPath;

import dev.hotboard.board.Board;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;

/** The routes of the {@code like} role. */
public final class LikeRoutes implements Routes {
    private static final String LIKES = "/api/articles/{id}/likes";

    record Like(String articleId, String userId, boolean isLiked) {}

    private final Likes likes;

    public LikeRoutes(Board board) {
        this.likes = new Likes(board);
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.post(LIKES + "/toggle", request -> change(request, LikeAction.TOGGLE), Access.USER);
        router.put(LIKES, request -> change(request, LikeAction.LIKE), Access.USER);
        router.delete(LIKES, request -> change(request, LikeAction.UNLIKE), Access.USER);
        router.get(
                LIKES + "/is-liked",
                request -> request.json(likes.isLiked(idInPath(request), Caller.userId(request))),
                Access.USER);
        router.get(LIKES + "/count", request -> request.json(likes.count(idInPath(request))));
    }

    private void change(Context request, LikeAction action) {
        long userId = Caller.userId(request);
        long articleId = idInPath(request);
        boolean liked = likes.change(articleId, userId, action);
        request.json(new Like(Long.toString(articleId), Long.toString(userId), liked));
    }
}

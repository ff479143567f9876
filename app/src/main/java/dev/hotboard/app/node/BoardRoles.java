package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.JWT_SECRET;
import static dev.hotboard.app.settings.SettingsCatalog.ZONE;

import dev.hotboard.app.gateway.UserTokens;
import dev.hotboard.app.node.Servers.Need;
import dev.hotboard.board.Board;
import dev.hotboard.board.article.ArticleRoutes;
import dev.hotboard.board.article.OpeningJobs;
import dev.hotboard.board.article.Openings;
import dev.hotboard.board.comment.CommentRoutes;
import dev.hotboard.board.like.LikeRoutes;
import dev.hotboard.board.user.UserRoutes;
import dev.hotboard.board.view.ViewService;

/** The five write roles. Those in one process share a {@link Board}. */
final class BoardRoles {
    private BoardRoles() {}

    static void startUser(Wiring wiring) {
        UserTokens tokens = new UserTokens(wiring.settings(), wiring.monitor().clock());
        wiring.serve(new UserRoutes(board(wiring), tokens::issue));
    }

    static void startArticle(Wiring wiring) {
        Board board = board(wiring);
        Openings openings = new Openings(
                board, wiring.servers().redis(Need.HELPFUL), wiring.settings().get(ZONE));
        wiring.own(new OpeningJobs(board, openings));
        wiring.serve(new ArticleRoutes(board, openings));
    }

    static void startComment(Wiring wiring) {
        wiring.serve(new CommentRoutes(board(wiring)));
    }

    static void startLike(Wiring wiring) {
        wiring.serve(new LikeRoutes(board(wiring)));
    }

    /** Views need Redis, but a process that reported itself down would also lose the writes that do not. */
    static void startView(Wiring wiring) {
        String secret = wiring.settings().get(JWT_SECRET);
        wiring.serve(wiring.own(new ViewService(board(wiring), wiring.servers().redis(Need.HELPFUL), secret)));
    }

    private static Board board(Wiring wiring) {
        return wiring.shared(Board.class, () -> {
            wiring.servers().migrate("outbox");
            wiring.servers().migrate("board");
            return new Board(wiring.servers().mysql(Need.VITAL), wiring.monitor());
        });
    }
}

package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.JWT_SECRET;
import static dev.hotboard.app.settings.SettingsCatalog.ZONE;

import dev.hotboard.app.gateway.UserTokens;
import dev.hotboard.app.node.Servers.Need;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.board.Board;
import dev.hotboard.board.Idempotency;
import dev.hotboard.board.article.ArticleRoutes;
import dev.hotboard.board.article.ModerationRoutes;
import dev.hotboard.board.article.OpeningJobs;
import dev.hotboard.board.article.Openings;
import dev.hotboard.board.comment.CommentRoutes;
import dev.hotboard.board.like.LikeRoutes;
import dev.hotboard.board.user.ErasedUsers;
import dev.hotboard.board.user.Erasures;
import dev.hotboard.board.user.UserRoutes;
import dev.hotboard.board.view.ViewService;
import dev.hotboard.plumbing.health.PeriodicJob;
import java.time.Duration;

/** The five write roles. Those in one process share a {@link Board}. */
final class BoardRoles {
    private BoardRoles() {}

    static void startUser(Wiring wiring) {
        UserTokens tokens = new UserTokens(wiring.settings(), wiring.monitor().clock());
        wiring.serve(
                new UserRoutes(board(wiring), tokens::issue, wiring.settings().get(SettingsCatalog.SIGNUP)));
        wiring.serve(wiring.own(new Erasures(board(wiring), erasedUsers(wiring, board(wiring)))));
    }

    static void startArticle(Wiring wiring) {
        Board board = board(wiring);
        Openings openings = new Openings(
                board, wiring.servers().redis(Need.HELPFUL), wiring.settings().get(ZONE));
        wiring.own(new OpeningJobs(board, openings));
        wiring.serve(new ArticleRoutes(board, openings));
        wiring.serve(new ModerationRoutes(
                board, QueryRole.ranked(wiring, wiring.servers().redis(Need.HELPFUL))));
        expireFirstAnswers(wiring, board);
    }

    static void startComment(Wiring wiring) {
        wiring.serve(new CommentRoutes(board(wiring)));
        expireFirstAnswers(wiring, board(wiring));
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
            Board board = new Board(wiring.servers().mysql(Need.VITAL), wiring.monitor());
            wiring.serve(erasedUsers(wiring, board));
            return board;
        });
    }

    private static ErasedUsers erasedUsers(Wiring wiring, Board board) {
        return wiring.shared(ErasedUsers.class, () -> new ErasedUsers(board));
    }

    /** Once in a process. */
    private static void expireFirstAnswers(Wiring wiring, Board board) {
        wiring.shared(
                PeriodicJob.class,
                () -> wiring.own(PeriodicJob.start(
                        "answer-expiry", Duration.ofMinutes(10), wiring.monitor(), () -> Idempotency.expire(board))));
    }
}

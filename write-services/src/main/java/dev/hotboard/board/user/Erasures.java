package dev.hotboard.board.user;

import dev.hotboard.board.Board;
import dev.hotboard.board.Change;
import dev.hotboard.board.article.ArticleErasure;
import dev.hotboard.board.comment.CommentErasure;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.outbox.Outbox;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Erases users. The account goes with the request, and a job then takes out the rest in short transactions, on whichever
 * instance runs. It looks once more a little later, for writes that were under way.
 */
public final class Erasures implements Routes, AutoCloseable {
    /** Longer than a request that has passed the check of its token can last. */
    private static final Duration LAST_LOOK = Duration.ofSeconds(30);

    private static final Duration PAUSE = Duration.ofSeconds(3);

    private final Board board;
    private final ErasedUsers erased;
    private final PeriodicJob job;

    public Erasures(Board board, ErasedUsers erased) {
        this.board = board;
        this.erased = erased;
        this.job = PeriodicJob.start("erasures", PAUSE, board.monitor(), this::eraseDue);
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.delete(
                "/api/users/me", request -> erase(request, Long.toString(Caller.userId(request)), false), Access.USER);
        router.delete(
                "/api/admin/users/{id}",
                request -> erase(request, Params.checkedId("id", request.pathParam("id")), true),
                Access.ADMIN);
    }

    /** An id that is no number belongs to another site, and concerns only the ranker. */
    private void erase(Context request, String userId, boolean byAdmin) {
        Optional<Long> own = Params.positiveLong(userId);
        board.write(change -> {
            own.ifPresent(id -> {
                change.sql()
                        .execute(
                                "INSERT IGNORE INTO hotboard_erased_users (user_id, erased_at, due_at) VALUES (?, ?, ?)",
                                id,
                                change.now(),
                                change.now());
                change.sql().execute("DELETE FROM hotboard_users WHERE id = ?", id);
            });
            Outbox.append(
                    change.sql(),
                    new Event(Long.toString(change.id()), EventType.USER_ERASED, userId, change.now(), Payload.NONE));
            if (byAdmin) {
                change.logAdmin("erase", userId);
            }
            return userId;
        });
        own.ifPresent(erased::add);
        job.runSoon();
        request.status(HttpStatus.ACCEPTED);
    }

    /** The users take turns, so that a prolific one holds up no other. */
    private void eraseDue() {
        List<Long> due;
        do {
            Instant now = board.now();
            due = board.read(
                    sql -> sql.select("SELECT user_id FROM hotboard_erased_users WHERE due_at <= ? LIMIT 100", now)
                            .mapTo(Long.class)
                            .list());
            for (long user : due) {
                if (!eraseSome(user)) {
                    board.read(sql -> sql.execute(
                            "UPDATE hotboard_erased_users SET due_at = IF(erased_at < ?, NULL, ?) WHERE user_id = ?",
                            now.minus(LAST_LOOK),
                            now.plus(LAST_LOOK).plusSeconds(1),
                            user));
                }
            }
        } while (!due.isEmpty() && !Thread.currentThread().isInterrupted());
    }

    private boolean eraseSome(long user) {
        return ArticleErasure.eraseSome(board, user)
                || CommentErasure.eraseSome(board, user)
                || board.read(sql ->
                                sql.execute("DELETE FROM hotboard_first_answers WHERE caller_id = ? LIMIT 500", user))
                        > 0
                || board.write(change -> eraseLikes(change, user));
    }

    /** The ranker drops these events, but they tell the read model of the new counts. */
    private static boolean eraseLikes(Change change, long user) {
        List<Long> articles = change.sql()
                .select("SELECT article_id FROM hotboard_likes WHERE user_id = ? LIMIT 500", user)
                .mapTo(Long.class)
                .list();
        for (long article : articles) {
            String row = " FROM hotboard_likes WHERE article_id = ? AND user_id = ?";
            change.sql()
                    .select("SELECT modified_at" + row + " AND liked FOR UPDATE", article, user)
                    .mapTo(Instant.class)
                    .findOne()
                    .ifPresent(liked -> change.emit(
                            EventType.ARTICLE_UNLIKED,
                            article,
                            change.now(),
                            new Payload.Engagement(Long.toString(user), 1, liked)));
            change.sql().execute("DELETE" + row, article, user);
        }
        return !articles.isEmpty();
    }

    @Override
    public void close() {
        job.close();
    }
}

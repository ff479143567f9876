package dev.hotboard.board.like;

import dev.hotboard.board.Board;
import dev.hotboard.board.Change;
import dev.hotboard.board.OpenArticles;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.outbox.Outbox;
import dev.hotboard.plumbing.sql.Database;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;

/** Users' likes. Changes that arrive together share a transaction, and each is answered after its commit. */
final class Likes {
    private static final Duration PATIENCE = Duration.ofMillis(50);

    private record Request(LikeRows.Key like, LikeAction action, long eventId) {
        Event event(boolean liked, Instant now, Instant lastChange) {
            return new Event(
                    Long.toString(eventId),
                    liked ? EventType.ARTICLE_LIKED : EventType.ARTICLE_UNLIKED,
                    Long.toString(like.articleId()),
                    now,
                    new Payload.Engagement(Long.toString(like.userId()), 1, liked ? null : lastChange));
        }
    }

    private final Board board;
    private final GroupCommit<Request, Optional<Boolean>> transactions = new GroupCommit<>(this::commit, PATIENCE);

    Likes(Board board) {
        this.board = board;
    }

    /** Whether the user likes the article afterwards. */
    boolean change(long articleId, long userId, LikeAction action) {
        return submit(new Request(new LikeRows.Key(articleId, userId), action, board.newId()))
                .orElseThrow(() -> OpenArticles.missing(articleId));
    }

    private Optional<Boolean> submit(Request request) {
        try {
            return transactions.submit(request);
        } catch (CompletionException failure) {
            if (!Database.isLockTimeout(failure)) {
                throw failure;
            }
            // A row that a frozen instance holds must fail no like but its own.
            return commit(List.of(request)).get(0);
        }
    }

    private List<Optional<Boolean>> commit(List<Request> requests) {
        while (true) {
            try {
                return board.write(change -> apply(change, requests));
            } catch (LikeRows.OvertakenException overtaken) {
                // Only an erasure deletes rows, so the next attempt locks the one that this one missed.
            }
        }
    }

    private static List<Optional<Boolean>> apply(Change change, List<Request> requests) {
        LikeRows rows =
                new LikeRows(change.sql(), requests.stream().map(Request::like).toList());
        List<Optional<Boolean>> answers = new ArrayList<>();
        List<Event> events = new ArrayList<>();
        for (Request request : requests) {
            rows.isLiked(request.like()).filter(request.action()::changes).ifPresent(liked -> {
                events.add(request.event(
                        !liked, change.now(), rows.lastChange(request.like()).orElse(change.now())));
                rows.flip(request.like());
            });
            answers.add(rows.isLiked(request.like()));
        }
        rows.save(change.now());
        Outbox.appendAll(change.sql(), events);
        return answers;
    }

    boolean isLiked(long articleId, long userId) {
        return board.read(sql -> {
            OpenArticles.require(sql, articleId);
            return sql.select(
                            "SELECT liked FROM hotboard_likes WHERE article_id = ? AND user_id = ?", articleId, userId)
                    .mapTo(boolean.class)
                    .findOne()
                    .orElse(false);
        });
    }

    long count(long articleId) {
        return board.read(sql -> {
            OpenArticles.require(sql, articleId);
            return sql.select("SELECT COUNT(*) FROM hotboard_likes WHERE article_id = ? AND liked", articleId)
                    .mapTo(long.class)
                    .one();
        });
    }
}

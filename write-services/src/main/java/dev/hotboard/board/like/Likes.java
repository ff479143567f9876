package dev.hotboard.board.like;

import static dev.hotboard.events.EventType.ARTICLE_LIKED;
import static dev.hotboard.events.EventType.ARTICLE_UNLIKED;

import dev.hotboard.board.Board;
import dev.hotboard.board.Change;
import dev.hotboard.board.OpenArticles;
import java.util.Optional;

/** Each change is one statement that checks the article and locks only the user's own row, and then its event. */
final class Likes {
    // LAST_INSERT_ID(n) sends n back with the statement's answer, which saves a SELECT. Here n is the row's number of
    // changes, so it is odd for a like; 0 sends nothing.
    private static final String FIRST_LIKE_OR = """
            INSERT INTO hotboard_likes (article_id, user_id, liked, changes, created_at, modified_at)
            SELECT id, :user, TRUE, LAST_INSERT_ID(1), :now, :now
            FROM hotboard_articles WHERE id = :article AND state = 'OPENED'
            ON DUPLICATE KEY UPDATE
            """;
    private static final String TOGGLE = FIRST_LIKE_OR + """
            hotboard_likes.modified_at = :now, changes = LAST_INSERT_ID(changes + 1), liked = NOT liked
            """;
    private static final String LIKE = FIRST_LIKE_OR + """
            hotboard_likes.modified_at = IF(liked, hotboard_likes.modified_at, :now),
            changes = IF(liked, changes + LAST_INSERT_ID(0), LAST_INSERT_ID(changes + 1)),
            liked = TRUE
            """;
    private static final String UNLIKE = """
            UPDATE hotboard_likes SET modified_at = :now, changes = LAST_INSERT_ID(changes + 1), liked = FALSE
            WHERE article_id = :article AND user_id = :user AND liked
              AND EXISTS (SELECT 1 FROM hotboard_articles WHERE id = :article AND state = 'OPENED')
            """;

    private final Board board;

    Likes(Board board) {
        this.board = board;
    }

    /** Whether the user likes the article afterwards. */
    boolean toggle(long articleId, long userId) {
        return board.write(
                change -> apply(change, TOGGLE, articleId, userId).orElseThrow(() -> OpenArticles.missing(articleId)));
    }

    boolean set(long articleId, long userId, boolean liked) {
        return board.write(change -> {
            if (apply(change, liked ? LIKE : UNLIKE, articleId, userId).isEmpty()) {
                OpenArticles.require(change.sql(), articleId);
            }
            return liked;
        });
    }

    /** The row's new state, if it changed. */
    private static Optional<Boolean> apply(Change change, String statement, long articleId, long userId) {
        Optional<Boolean> liked = change.sql()
                .createUpdate(statement)
                .bind("article", articleId)
                .bind("user", userId)
                .bind("now", change.now())
                .executeAndReturnGeneratedKeys()
                .map((row, context) -> row.getLong(1) % 2 == 1)
                .findFirst();
        liked.ifPresent(now -> change.emitBy(userId, now ? ARTICLE_LIKED : ARTICLE_UNLIKED, articleId));
        return liked;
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

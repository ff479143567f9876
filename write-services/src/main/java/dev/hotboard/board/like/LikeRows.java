package dev.hotboard.board.like;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Some likes in a transaction: locked by one statement, changed in memory, and saved by another. */
final class LikeRows {
    // A closed article gives no row, and a like that was never stored gives nulls. The article is not locked.
    private static final String LOCK = """
            SELECT asked.article, asked.user, likes.liked, likes.modified_at
            FROM JSON_TABLE(?, '$[*]' COLUMNS (article BIGINT PATH '$[0]', user BIGINT PATH '$[1]')) AS asked
            STRAIGHT_JOIN hotboard_articles AS articles FORCE INDEX (PRIMARY)
              ON articles.id = asked.article AND articles.state = 'OPENED'
            LEFT JOIN hotboard_likes AS likes FORCE INDEX (PRIMARY)
              ON likes.article_id = asked.article AND likes.user_id = asked.user
            FOR UPDATE OF likes
            """;
    private static final String SAVE = """
            INSERT INTO hotboard_likes (article_id, user_id, liked, changes, created_at, modified_at)
            SELECT article, user, likes, flips, :now, :now
            FROM JSON_TABLE(:rows, '$[*]' COLUMNS (
              article BIGINT PATH '$[0]', user BIGINT PATH '$[1]', likes INT PATH '$[2]', flips INT PATH '$[3]'
            )) AS changed
            ON DUPLICATE KEY UPDATE liked = likes, changes = changes + flips, modified_at = :now
            """;
    /** Every transaction locks in this order, which makes deadlocks rare. */
    private static final Comparator<Key> ORDER =
            Comparator.comparingLong(Key::articleId).thenComparingLong(Key::userId);

    record Key(long articleId, long userId) {}

    /** Another transaction stored a like that had no row to lock. This one must be rolled back and run again. */
    static final class OvertakenException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** @param since when it last changed; null if it has never been stored, or changes in this transaction */
    private record LikeState(
            boolean stored, boolean liked, @Nullable Instant since, int flips) {}

    private final Handle sql;
    private final Map<Key, LikeState> rows = new TreeMap<>(ORDER);

    LikeRows(Handle transaction, Collection<Key> keys) {
        this.sql = transaction;
        String asked = keys.stream()
                .sorted(ORDER)
                .map(key -> List.of(key.articleId(), key.userId()))
                .toList()
                .toString();
        sql.select(LOCK, asked)
                .map((row, context) -> Map.entry(new Key(row.getLong(1), row.getLong(2)), read(row)))
                .forEach(found -> rows.put(found.getKey(), found.getValue()));
    }

    private static LikeState read(ResultSet row) throws SQLException {
        Timestamp since = row.getTimestamp(4);
        return new LikeState(since != null, row.getBoolean(3), since == null ? null : since.toInstant(), 0);
    }

    /** When the like was given or taken back, unless that was in this transaction or never. */
    Optional<Instant> lastChange(Key key) {
        return Optional.ofNullable(rows.get(key)).map(LikeState::since);
    }

    /** Empty if the article is not open. */
    Optional<Boolean> isLiked(Key key) {
        return Optional.ofNullable(rows.get(key)).map(LikeState::liked);
    }

    void flip(Key key) {
        rows.computeIfPresent(key, (same, row) -> new LikeState(row.stored(), !row.liked(), null, row.flips() + 1));
    }

    void save(Instant now) {
        List<List<Number>> changed = new ArrayList<>();
        int expected = 0;
        for (Map.Entry<Key, LikeState> entry : rows.entrySet()) {
            Key key = entry.getKey();
            LikeState row = entry.getValue();
            if (row.flips() > 0) {
                changed.add(List.of(key.articleId(), key.userId(), row.liked() ? 1 : 0, row.flips()));
                // MySQL counts an inserted row once and an updated one twice.
                expected += row.stored() ? 2 : 1;
            }
        }
        if (expected > 0
                && expected
                        != sql.createUpdate(SAVE)
                                .bind("rows", changed.toString())
                                .bind("now", now)
                                .execute()) {
            throw new OvertakenException();
        }
    }
}

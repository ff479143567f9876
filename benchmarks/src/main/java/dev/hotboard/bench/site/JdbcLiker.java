package dev.hotboard.bench.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.sql.MySqlLogin;
import io.hypersistence.tsid.TSID;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;

/** The cheapest transaction for one like, over plain JDBC: two prepared statements and a commit. */
final class JdbcLiker implements Liker {
    private static final String TOGGLE = """
            INSERT INTO hotboard_likes (article_id, user_id, liked, changes, created_at, modified_at)
            SELECT id, ?, TRUE, LAST_INSERT_ID(1), NOW(3), NOW(3) FROM hotboard_articles WHERE id = ? AND state = 'OPENED'
            ON DUPLICATE KEY UPDATE
            hotboard_likes.modified_at = NOW(3), changes = LAST_INSERT_ID(changes + 1), liked = NOT liked
            """;
    static final String APPEND = "INSERT INTO outbox (event_type, payload, shard_key) VALUES (?, ?, ?)";

    private final Connection connection;
    private final PreparedStatement toggle;
    private final PreparedStatement append;

    JdbcLiker(MySqlLogin login) throws SQLException {
        String url = login.url() + "?useLocalSessionState=true&useServerPrepStmts=true";
        this.connection = DriverManager.getConnection(url, login.user(), login.password());
        connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        connection.setAutoCommit(false);
        this.toggle = connection.prepareStatement(TOGGLE, Statement.RETURN_GENERATED_KEYS);
        this.append = connection.prepareStatement(APPEND);
    }

    @Override
    public boolean toggle(long articleId, int userId) throws SQLException {
        toggle.setLong(1, userId);
        toggle.setLong(2, articleId);
        toggle.executeUpdate();
        boolean liked;
        try (ResultSet changes = toggle.getGeneratedKeys()) {
            changes.next();
            liked = changes.getLong(1) % 2 == 1;
        }
        bindEvent(append, articleId, userId, liked);
        append.executeUpdate();
        connection.commit();
        return liked;
    }

    static void bindEvent(PreparedStatement append, long articleId, int userId, boolean liked) throws SQLException {
        Event event = new Event(
                Long.toString(TSID.fast().toLong()),
                liked ? EventType.ARTICLE_LIKED : EventType.ARTICLE_UNLIKED,
                Long.toString(articleId),
                Instant.now(),
                new Payload.Engagement(Integer.toString(userId), 1));
        append.setString(1, event.type().name());
        append.setString(2, new String(EventJson.write(event), UTF_8));
        append.setLong(3, event.articleId().hashCode());
    }

    @Override
    public void close() throws IOException {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw new IOException(failure);
        }
    }
}

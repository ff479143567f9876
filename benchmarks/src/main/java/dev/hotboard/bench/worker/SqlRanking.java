package dev.hotboard.bench.worker;

import com.zaxxer.hikari.HikariDataSource;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.sql.MySqlLogin;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.http.ContentType;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a forum would do instead: Javalin, and for each request Lemmy's "Hot" from a table of counts in PostgreSQL. */
public final class SqlRanking {
    public static final String PATH = "/api/rankings/hot";

    /** The index gives the week's counts without a visit to their table, and only the ten best are joined. */
    private static final String HOT = """
            SELECT post.id, post.title, post.board, post.created, best.likes, best.score
            FROM (
              SELECT post, likes, log(greatest(2, likes - downvotes + 2)::float8)
                / power(date_part('epoch', date_trunc('minute', now()) - created) / 3600 + 2, 1.8::float8) AS score
              FROM post_counts WHERE created > now() - interval '7 days' ORDER BY score DESC LIMIT 10
            ) best JOIN post ON post.id = best.post ORDER BY best.score DESC
            """;

    private record Line(String id, String title, String boardId, Instant createdAt, long likes, double score) {}

    private SqlRanking() {}

    static AutoCloseable start(MySqlLogin login, int port) {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(login.url());
        pool.setUsername(login.user());
        pool.setPassword(login.password());
        pool.setMaximumPoolSize(2 * Runtime.getRuntime().availableProcessors());
        Javalin server = Javalin.create(config -> {
                    config.http.compressionStrategy = CompressionStrategy.NONE;
                    config.routes.get(
                            PATH,
                            request -> request.contentType(ContentType.APPLICATION_JSON)
                                    .result(Json.bytes(Map.of("articles", hot(pool)))));
                })
                .start("127.0.0.1", port);
        return () -> {
            server.stop();
            pool.close();
        };
    }

    private static List<Line> hot(HikariDataSource pool) throws SQLException {
        List<Line> lines = new ArrayList<>();
        try (Connection connection = pool.getConnection();
                PreparedStatement query = connection.prepareStatement(HOT);
                ResultSet row = query.executeQuery()) {
            while (row.next()) {
                lines.add(new Line(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getTimestamp(4).toInstant(),
                        row.getLong(5),
                        row.getDouble(6)));
            }
        }
        return lines;
    }
}

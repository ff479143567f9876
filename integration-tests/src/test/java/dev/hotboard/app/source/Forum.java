package dev.hotboard.app.source;

import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.PostgresAccess;
import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A site's database with a small forum in it, and what plain SQL makes of its tables. */
public record Forum(String url, String user, String password) {
    static final String RULES = """
            signals: {downvotes: {}, fans: {of: likes, perUser: 1, writer: false}}
            rankings:
              every: {score: 1000000 + likes - downvotes + comments + views, size: 1000, by: [board, tag]}
              liked: {score: likes, events: day, keep: P9000D, size: 1000}
            """;
    static final String DAY = "2026-03-02";
    static final String ON_THE_DAY = "TIMESTAMP '" + DAY + " 10:00:00'";
    static final String THE_DAY_BEFORE = "TIMESTAMP '2026-03-01 10:00:00'";
    static final String MAPPING = """
            articles:
              table: post
              id: id
              title: title
              board: board
              writer: writer
              createdAt: created
              link: "https://forum.example/{board}/{id}"
              where: {deleted: false}
            tags: {table: post_tag, article: post_id, tag: tag}
            signals:
              - {signal: likes, table: vote, article: post_id, user: person, at: cast_at, where: {score: 1}}
              - {signal: downvotes, table: vote, article: post_id, user: person, at: cast_at, where: {score: -1}}
              - {signal: comments, table: reply, article: post_id, at: written, where: {state: {not: [spam, held]}}}
              - {signal: views, table: post, article: id, count: views}
            """;

    public static Forum onPostgres(TestServers servers) {
        PostgresAccess access = servers.newPostgresDatabase();
        return new Forum(access.url(), access.user(), access.password());
    }

    static Forum onMySql(TestServers servers) {
        MySqlAccess access = servers.newDatabase();
        return new Forum(access.url(), access.user(), access.password());
    }

    boolean isPostgres() {
        return url.contains("postgresql");
    }

    String database() {
        return url.substring(url.lastIndexOf('/') + 1);
    }

    public Forum withTables() {
        String time = isPostgres() ? "TIMESTAMPTZ" : "DATETIME(3)";
        run(
                "CREATE TABLE post (id BIGINT PRIMARY KEY, title TEXT NOT NULL, board VARCHAR(80), writer INT, created "
                        + time + ", deleted BOOLEAN NOT NULL DEFAULT FALSE, views INT DEFAULT 7, body TEXT)",
                "CREATE TABLE vote (post_id BIGINT, person INT, score SMALLINT NOT NULL, cast_at " + time
                        + ", PRIMARY KEY (post_id, person))",
                "CREATE TABLE reply (id VARCHAR(40) PRIMARY KEY, post_id BIGINT NOT NULL, written BIGINT, state VARCHAR(9) NOT NULL,"
                        + " FOREIGN KEY (post_id) REFERENCES post (id) ON DELETE CASCADE ON UPDATE CASCADE)",
                "CREATE TABLE post_tag (post_id BIGINT, tag VARCHAR(20), PRIMARY KEY (post_id, tag))",
                "CREATE TABLE unmapped (n INT, filler TEXT)");
        return this;
    }

    /** Posts 0 to 99, with that many votes among them. */
    public Forum withRows(int voteDigits) {
        run(
                "INSERT INTO post (id, title, board, writer, created, deleted, views) SELECT n, CONCAT('Post ', n), CONCAT('b', MOD(n, 3)),"
                        + " MOD(n, 7), " + THE_DAY_BEFORE + ", MOD(n, 10) = 9, n FROM " + numbers(2),
                "INSERT INTO vote SELECT MOD(n, 97), n, CASE MOD(n, 5) WHEN 0 THEN -1 ELSE 1 END, CASE MOD(n, 3) WHEN 0 THEN "
                        + THE_DAY_BEFORE + " ELSE " + ON_THE_DAY + " END FROM " + numbers(voteDigits),
                "INSERT INTO reply SELECT CONCAT('r ', n), MOD(n, 41), 1772445600 + n, CASE MOD(n, 9) WHEN 0 THEN 'spam' ELSE 'shown' END FROM "
                        + numbers(3),
                "INSERT INTO post_tag SELECT n, CONCAT('t', MOD(n, 4)) FROM " + numbers(2));
        return this;
    }

    /** A table of all numbers {@code n} with up to that many digits. */
    static String numbers(int digits) {
        String digit = IntStream.range(0, 10)
                .mapToObj(d -> "SELECT " + d + " AS d")
                .collect(Collectors.joining(" UNION ALL ", "(", ")"));
        List<Integer> places = IntStream.range(0, digits).boxed().toList();
        return "(SELECT "
                + places.stream()
                        .map(p -> "d" + p + ".d * " + (long) Math.pow(10, p))
                        .collect(Collectors.joining(" + "))
                + " AS n FROM " + places.stream().map(p -> digit + " d" + p).collect(Collectors.joining(", "))
                + ") numbers";
    }

    Path writeFile(Path directory, String mapping) {
        try {
            return Files.writeString(
                    directory.resolve("forum.yaml"), "url: " + url + "\nuser: " + user + "\n" + mapping);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The settings that make it an installation's source. */
    public Map<String, String> asSource(Path directory) {
        return Map.of(
                "HOTBOARD_SOURCE", writeFile(directory, MAPPING).toString(), "HOTBOARD_SOURCE_PASSWORD", password);
    }

    Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(url, user, password);
        try (Statement statement = connection.createStatement()) {
            statement.execute(isPostgres() ? "SET TIME ZONE 'UTC'" : "SET time_zone = '+00:00', sql_mode = ''");
        }
        return connection;
    }

    void run(String... statements) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Each row's columns, joined by {@code |}. */
    List<String> rows(String query) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            List<String> rows = new ArrayList<>();
            while (result.next()) {
                StringJoiner row = new StringJoiner("|");
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(Objects.toString(result.getString(column), ""));
                }
                rows.add(row.toString());
            }
            return rows;
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** What {@link RankedForum#served} must come to. */
    SortedSet<String> expected() {
        String listed = "NOT p.deleted AND p.created <= NOW()";
        SortedSet<String> lines = new TreeSet<>(rows("""
                SELECT 'every', p.id, LEFT(p.title, 1000), COALESCE(p.board, 'all'), p.writer,
                  (SELECT COUNT(*) FROM vote v WHERE v.post_id = p.id AND score = 1 AND (cast_at IS NULL OR cast_at <= NOW())),
                  (SELECT COUNT(*) FROM vote v WHERE v.post_id = p.id AND score = -1),
                  (SELECT COUNT(*) FROM reply r WHERE r.post_id = p.id AND state NOT IN ('spam', 'held')),
                  COALESCE(p.views, 0)
                FROM post p WHERE\s""" + listed));
        lines.addAll(
                rows("SELECT 'liked', p.id, COUNT(*) FROM post p JOIN vote v ON v.post_id = p.id WHERE score = 1 AND "
                        + listed + " AND CAST(COALESCE(cast_at, created) AS DATE) = DATE '" + DAY + "' GROUP BY p.id"));
        lines.addAll(rows(
                "SELECT 't1', p.id FROM post p JOIN post_tag t ON t.post_id = p.id WHERE tag = 't1' AND " + listed));
        return lines;
    }

    /** One of the site's writes, of any kind. */
    static String randomChange(Random random) {
        int post = random.nextInt(120);
        int person = random.nextInt(2_000);
        String time = List.of(ON_THE_DAY, THE_DAY_BEFORE, "NULL").get(random.nextInt(3));
        return switch (random.nextInt(14)) {
            case 0 ->
                "INSERT INTO post (id, title, board, created) VALUES (" + post + ", 'New', 'b1', " + ON_THE_DAY + ")";
            case 1 -> "DELETE FROM post WHERE id = " + post;
            case 2 ->
                "UPDATE post SET title = 'Edit " + person + "', board = 'b" + person % 4
                        + "', views = views + 1 WHERE id = " + post;
            case 3 -> "UPDATE post SET deleted = NOT deleted WHERE id = " + post;
            case 4 ->
                "UPDATE post SET created = COALESCE(" + time + ", created), writer = " + person + " WHERE id = " + post;
            case 5, 6 -> "INSERT INTO vote VALUES (" + post + ", " + person + ", 1, " + time + ")";
            case 7 -> "DELETE FROM vote WHERE post_id = " + post + " AND MOD(person, 13) = " + person % 13;
            case 8 -> "UPDATE vote SET score = -score WHERE post_id = " + post + " AND MOD(person, 7) = " + person % 7;
            case 9 ->
                "UPDATE vote SET post_id = " + random.nextInt(120) + " WHERE post_id = " + post
                        + " AND MOD(person, 31) = " + person % 31;
            case 10 -> "INSERT INTO reply VALUES ('x" + person + "', " + post + ", 0, 'shown')";
            case 11 -> "UPDATE reply SET state = 'held' WHERE id = 'r " + person / 2 + "'";
            case 12 -> "INSERT INTO post_tag VALUES (" + post + ", 't" + person % 3 + "')";
            default -> "DELETE FROM post_tag WHERE post_id = " + post;
        };
    }

    @Override
    public String toString() {
        return isPostgres() ? "PostgreSQL" : "MySQL";
    }
}

package dev.hotboard.bench.site;

import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.outbox.Outbox;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** A forum's posts and votes, in a database of their own. */
final class ForumTables implements AutoCloseable {
    static final List<String> KINDS = List.of("postgres", "mysql");
    static final String BOARD = "0";

    private static final String MAPPING = """
            articles: {table: post, id: id, title: title, board: board, writer: writer, createdAt: created, where: {deleted: false}}
            signals:
              - {signal: likes, table: vote, article: post, user: person, at: cast_at, where: {score: 1}}
              - {signal: downvotes, table: vote, article: post, user: person, at: cast_at, where: {score: -1}}
            """;
    private static final int ROWS_A_STATEMENT = 100_000;
    private static final long YEAR_SECONDS = Duration.ofDays(365).toSeconds();

    private final MySqlLogin server;
    private final MySqlLogin login;
    private final String name;
    private final Path file;

    ForumTables(MySqlLogin server, String name, Path file) {
        this.server = server;
        this.login = new MySqlLogin(server.url().replaceFirst("[^/]+$", name), server.user(), server.password());
        this.name = name;
        this.file = file;
        jdbi(server).useHandle(sql -> sql.execute("CREATE DATABASE " + name));
        String time = login.isPostgres() ? "TIMESTAMPTZ" : "TIMESTAMP(3)";
        run(
                "CREATE TABLE post (id BIGINT PRIMARY KEY, title VARCHAR(200), board INT, writer INT, created " + time
                        + ", deleted BOOLEAN)",
                "CREATE TABLE vote (id BIGINT PRIMARY KEY, post BIGINT, person INT, score SMALLINT, cast_at " + time
                        + ")");
    }

    /** A year of posts on 100 boards. The votes, ten for each post, fall unevenly on the thousand posts before them. */
    void fill(int posts) {
        run("CREATE TABLE numbers (n INT)");
        run(IntStream.range(0, 1_000)
                .mapToObj(n -> "(" + n + ")")
                .collect(Collectors.joining(",", "INSERT INTO numbers VALUES ", "")));
        for (long first = 0; first < posts; first += ROWS_A_STATEMENT) {
            run(
                    "INSERT INTO post SELECT n, CONCAT('An article with a title of the usual length, ', n), MOD(n, 100), MOD(n * 31, 50000), "
                            + timeOf("n", posts) + ", MOD(n, 100) = 99 FROM " + numbers(first, posts));
        }
        long votes = 10L * posts;
        for (long first = 0; first < votes; first += ROWS_A_STATEMENT) {
            run(
                    "INSERT INTO vote SELECT n, GREATEST(0, FLOOR(n / 10) - MOD(MOD(n * 7919, 1009) * MOD(n * 104729, 997), 1000)),"
                            + " MOD(n * 7907, 200000), CASE MOD(n, 7) WHEN 0 THEN -1 ELSE 1 END, " + timeOf("n", votes)
                            + " FROM " + numbers(first, votes));
        }
        run(login.isPostgres() ? "VACUUM ANALYZE" : "ANALYZE TABLE post, vote");
    }

    private static String numbers(long first, long end) {
        return "(SELECT " + first
                + " + CAST(a.n AS DECIMAL(20)) * 1000 + b.n AS n FROM numbers a, numbers b WHERE a.n < "
                + ROWS_A_STATEMENT / 1_000 + ") r WHERE n < " + end + " ORDER BY n";
    }

    private String timeOf(String number, long total) {
        String seconds = (Instant.now().getEpochSecond() - YEAR_SECONDS - 3_600) + " + " + number + " * " + YEAR_SECONDS
                + " / " + total;
        return (login.isPostgres() ? "to_timestamp(" : "FROM_UNIXTIME(") + seconds + ")";
    }

    /** The highest scores of all time, by plain SQL. */
    List<Long> bestScores(int limit) {
        return jdbi(login)
                .withHandle(sql -> sql.select(
                                "SELECT score FROM (SELECT post, SUM(score) AS score FROM vote GROUP BY post) v JOIN post p ON p.id = v.post"
                                        + " WHERE NOT deleted ORDER BY score DESC LIMIT ?",
                                limit)
                        .mapTo(Long.class)
                        .list());
    }

    Map<String, String> asSource() throws IOException {
        Files.writeString(file, "url: " + login.url() + "\nuser: " + login.user() + "\n" + MAPPING);
        return Map.of(
                SettingsCatalog.SOURCE.name(),
                file.toString(),
                SettingsCatalog.SOURCE_PASSWORD.name(),
                login.password());
    }

    Map<String, String> asOutbox() {
        return Map.of(
                SettingsCatalog.OUTBOX_URL.name(), login.url(),
                SettingsCatalog.OUTBOX_USER.name(), login.user(),
                SettingsCatalog.OUTBOX_PASSWORD.name(), login.password());
    }

    /** The ids of some new posts. */
    long[] write(int count, boolean withEvents) {
        try (Handle sql = jdbi(login).open()) {
            for (int id = 1; id <= count; id++) {
                sql.execute("INSERT INTO post VALUES (?, 'A title', 0, 1, NOW(), FALSE)", id);
                if (withEvents) {
                    Outbox.append(
                            sql,
                            new Event(
                                    "created",
                                    EventType.ARTICLE_CREATED,
                                    "" + id,
                                    Instant.now(),
                                    new Payload.Description("A title", BOARD)));
                }
            }
        }
        return LongStream.rangeClosed(1, count).toArray();
    }

    /** Each like is a transaction that inserts the vote and, with events, its outbox row. */
    Liker liker(boolean withEvents) {
        Handle sql = jdbi(login).open();
        return new Liker() {
            @Override
            public boolean toggle(long article, int user) {
                sql.useTransaction(any -> {
                    sql.execute("INSERT INTO vote VALUES (?, ?, ?, 1, CURRENT_TIMESTAMP(3))", user, article, user);
                    if (withEvents) {
                        Outbox.append(
                                sql,
                                new Event(
                                        "" + user,
                                        EventType.ARTICLE_LIKED,
                                        "" + article,
                                        Instant.now(),
                                        new Payload.Engagement("" + user, 1)));
                    }
                });
                return true;
            }

            @Override
            public void close() {
                sql.close();
            }
        };
    }

    void run(String... statements) {
        jdbi(login).useHandle(sql -> List.of(statements).forEach(sql::execute));
    }

    private static Jdbi jdbi(MySqlLogin login) {
        return Jdbi.create(login.url(), login.user(), login.password());
    }

    @Override
    public void close() {
        jdbi(server)
                .useHandle(sql -> sql.execute("DROP DATABASE " + name + (server.isPostgres() ? " WITH (FORCE)" : "")));
    }
}

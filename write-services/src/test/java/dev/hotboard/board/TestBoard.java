package dev.hotboard.board;

import dev.hotboard.board.article.ArticleRoutes;
import dev.hotboard.board.article.ModerationRoutes;
import dev.hotboard.board.article.Openings;
import dev.hotboard.board.comment.CommentRoutes;
import dev.hotboard.board.like.LikeRoutes;
import dev.hotboard.board.user.UserRoutes;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.MovableClock;
import dev.hotboard.plumbing.testing.TestApi;
import java.net.URI;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import redis.clients.jedis.RedisClient;

/** The board's routes on a database of their own, with a clock that stands still and no background job. */
public final class TestBoard implements AutoCloseable {
    public static final long WRITER = 1;
    public static final long STRANGER = 2;
    public static final ZoneId ZONE = ZoneId.of("Asia/Seoul");

    public final MovableClock clock = new MovableClock(Instant.parse("2026-03-01T09:00:00Z"));
    public final Database database;
    public final RedisClient redis;
    public final Board board;
    public final Openings openings;
    private final TestApi api;

    public TestBoard() {
        this(TestServers.shared().newRedis());
    }

    public TestBoard(URI redisUrl) {
        MySqlAccess access = TestServers.shared().newDatabase();
        database = Database.forRequests(new MySqlLogin(access.url(), access.user(), access.password()), 32);
        database.migrate("outbox");
        database.migrate("board");
        redis = RedisPool.open(redisUrl);
        board = anotherInstance();
        openings = new Openings(board, redis, ZONE);
        api = new TestApi(
                new UserRoutes(board, id -> "token-" + id),
                new ArticleRoutes(board, openings),
                new ModerationRoutes(board, "fed"::equals),
                new CommentRoutes(board),
                new LikeRoutes(board));
    }

    public Board anotherInstance() {
        return new Board(database, Monitor.standalone(clock));
    }

    public ApiClient as(long userId) {
        return api.as(userId);
    }

    public ApiClient anonymous() {
        return api.anonymous();
    }

    /** Posts an article as {@link #WRITER} and returns its id. */
    public String article() {
        return post(Map.of("title", "t", "content", "c", "boardId", "b"));
    }

    public String articleOpeningAt(Instant openAt) {
        return post(Map.of("title", "t", "content", "c", "boardId", "b", "openAt", openAt));
    }

    public String deletedArticle() {
        String id = article();
        as(WRITER).delete("/api/articles/" + id).expect(204);
        return id;
    }

    /** Ids that name no open article: deleted, unopened, unknown and malformed. */
    public List<String> closedArticles() {
        return List.of(
                deletedArticle(), articleOpeningAt(clock.instant().plusSeconds(86_400)), "12", "x", "9".repeat(20));
    }

    private String post(Map<String, Object> article) {
        return as(WRITER).post("/api/articles", article).expect(201).get("id").asText();
    }

    /** The article's events in the outbox, oldest row first. */
    public List<Event> events(String articleId) {
        return database
                .run(sql -> sql.select("SELECT payload FROM outbox ORDER BY id")
                        .mapTo(byte[].class)
                        .list())
                .stream()
                .map(TestBoard::parse)
                .filter(event -> event.articleId().equals(articleId))
                .toList();
    }

    public List<Event> events(String articleId, EventType type) {
        return events(articleId).stream().filter(event -> event.type() == type).toList();
    }

    public long number(String query, Object... arguments) {
        return database.run(
                sql -> sql.select(query, arguments).mapTo(long.class).one());
    }

    /** How many rows and index entries MySQL reads for the work. */
    public long rowsRead(Consumer<Handle> work) {
        return database.run(sql -> {
            long before = reads(sql);
            work.accept(sql);
            return reads(sql) - before;
        });
    }

    /** Makes the calls from 16 threads. */
    public static <T> List<T> together(int calls, IntFunction<T> call) {
        ExecutorService threads = Executors.newFixedThreadPool(16);
        try {
            List<CompletableFuture<T>> results = IntStream.range(0, calls)
                    .mapToObj(n -> CompletableFuture.supplyAsync(() -> call.apply(n), threads))
                    .toList();
            return results.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdownNow();
        }
    }

    private static long reads(Handle sql) {
        return sql.select("SHOW SESSION STATUS LIKE 'Handler_read%'")
                .map((row, context) -> row.getLong(2))
                .reduce(0L, Long::sum);
    }

    private static Event parse(byte[] json) {
        try {
            return EventJson.read(json);
        } catch (InvalidEventException invalid) {
            throw new AssertionError(invalid);
        }
    }

    @Override
    public void close() {
        api.close();
        redis.close();
        database.close();
    }
}

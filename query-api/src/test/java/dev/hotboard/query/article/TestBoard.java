package dev.hotboard.query.article;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.TestApi;
import dev.hotboard.query.Fixtures;
import dev.hotboard.query.cache.Lifetimes;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.StreamSupport;
import redis.clients.jedis.RedisClient;

/** A read model over an empty database. Tests change rows and send events separately, in any order. */
final class TestBoard implements AutoCloseable {
    static final long WRITER = 7;
    static final Instant START = Instant.parse("2026-03-01T09:30:00.250Z");

    /** Longer than any test, so that only an event can have changed a copy. */
    static final Duration FOR_EVER = Duration.ofHours(1);

    final Database mysql = Fixtures.newDatabase();
    final KafkaCluster kafka = Fixtures.newTopics(TestServers.shared());
    final Monitor monitor = Monitor.standalone(Clock.systemUTC());
    final RedisClient redis;
    final TestApi api;
    private final EventPublisher publisher = new EventPublisher(kafka);
    private final ReadModel model;
    private final AtomicLong ids = new AtomicLong(1L << 62);

    TestBoard(URI redisUrl, Duration copyLifetime) {
        redis = RedisPool.open(redisUrl);
        Lifetimes lifetimes = new Lifetimes(copyLifetime, Duration.ofMinutes(1), Duration.ofSeconds(1));
        model = new ReadModel(mysql, redis, kafka, monitor, lifetimes);
        api = new TestApi(model);
    }

    TestBoard withTables() {
        mysql.migrate("board");
        return this;
    }

    String insert(String board, String state, Instant createdAt) {
        long id = ids.incrementAndGet();
        sql(
                "INSERT INTO hotboard_articles (id, board_id, writer_id, title, content, state, created_at, modified_at)"
                        + " VALUES (?, ?, ?, '제목 🔥', 'Text', ?, ?, ?)",
                id,
                board,
                WRITER,
                state,
                createdAt,
                createdAt);
        return Long.toString(id);
    }

    String open(String board) {
        return insert(board, "OPENED", START);
    }

    /** Articles with the ids {@code first} and up, of which each three share a creation time. */
    void fill(String board, long first, int count) {
        mysql.run(handle -> {
            handle.execute("SET SESSION cte_max_recursion_depth = 1000000");
            return handle.execute("""
                    INSERT INTO hotboard_articles (id, board_id, writer_id, title, content, state, created_at, modified_at)
                    WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < ?)
                    SELECT ? + n, ?, 7, 't', 'c', 'OPENED', '2026-01-01' + INTERVAL n DIV 3 SECOND, NOW() FROM numbers
                    """, count, first, board);
        });
    }

    void set(String id, String column, String value) {
        sql("UPDATE hotboard_articles SET " + column + " = ? WHERE id = ?", value, Long.parseLong(id));
    }

    void sql(String statement, Object... values) {
        mysql.run(handle -> handle.execute(statement, values));
    }

    void send(EventType type, String id, Payload payload) {
        send(List.of(new Event(UUID.randomUUID().toString(), type, id, START, payload)));
    }

    void send(List<Event> events) {
        publisher.sendAll(events, Duration.ofSeconds(30));
    }

    ApiClient.Reply get(String path) {
        return api.anonymous().get("/api/articles" + path);
    }

    String title(String id) {
        return get("/" + id).expect(200).get("title").asText();
    }

    List<String> listed(String query) {
        return ids(get(query).expect(200));
    }

    static List<String> ids(JsonNode page) {
        return StreamSupport.stream(page.get("articles").spliterator(), false)
                .map(article -> article.get("id").textValue())
                .toList();
    }

    double reads(String kind, String outcome) {
        return monitor.meters()
                .counter("hotboard.readmodel.reads", "kind", kind, "outcome", outcome)
                .count();
    }

    @Override
    public void close() {
        api.close();
        model.close();
        publisher.close();
        redis.close();
        mysql.close();
    }
}

package dev.hotboard.app.audit;

import static dev.hotboard.app.testing.TestNode.PATIENCE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.Main;
import dev.hotboard.app.gateway.UserTokens;
import dev.hotboard.app.node.Node;
import dev.hotboard.app.node.Role;
import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.lists.Scope;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.outbox.Outbox;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.ServedList;
import dev.hotboard.ranking.Counts;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.ruleslog.RulesLog;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import redis.clients.jedis.RedisClient;

/** The write roles, a relay and a ranker in this JVM, with a data directory for {@code hotboard audit}. */
final class AuditedSite implements AutoCloseable {
    record Run(int status, String output) {}

    final RedisClient redis;
    private final Path dataDir;
    private final Settings settings;
    private final AuditedInstallation site;
    private final Database database;
    private final Node node;
    private Node relay;

    AuditedSite(Path dataDir) {
        this.dataDir = dataDir;
        writeSettings(dataDir);
        settings = Settings.load(dataDir, Map.of());
        redis = Connections.openRedis(settings);
        database = Database.forLongQueries(Connections.mysql(settings));
        site = new AuditedInstallation(redis, Connections.kafka(settings), Clock.systemUTC());
        node = Node.start(settings, dataDir, Role.named(List.of("gateway", "write", "ranker")), 0);
        relay = Node.start(settings, dataDir, Set.of(Role.RELAY), 0);
        awaitLists();
    }

    private static void writeSettings(Path dataDir) {
        Map<String, String> variables = TestNode.installation(TestServers.shared());
        variables.put("HOTBOARD_WRITES_PER_MINUTE", "1000000");
        try {
            Files.write(
                    Settings.file(dataDir),
                    variables.entrySet().stream().map(Object::toString).toList());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Run audit(String... options) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output, true);
        int status = Main.commandLine()
                .setOut(writer)
                .setErr(writer)
                .execute(Stream.concat(Stream.of("audit", "--data-dir", dataDir.toString()), Stream.of(options))
                        .toArray(String[]::new));
        return new Run(status, output.toString().strip());
    }

    ApiClient as(long userId) {
        return ApiClient.onPort(node.port()).bearing(new UserTokens(settings, site.clock()).issue(userId));
    }

    String article() {
        return as(1).post("/api/articles", Map.of("title", "t", "content", "c", "boardId", "b"))
                .expect(201)
                .get("id")
                .asText();
    }

    void execute(String statement, Object... arguments) {
        database.run(sql -> sql.execute(statement, arguments));
    }

    /** Has the ranker take in an event that no row stands behind. */
    void plant(EventType type, String articleId, Payload payload, Instant at) {
        database.useTransaction(
                sql -> Outbox.append(sql, new Event(UUID.randomUUID().toString(), type, articleId, at, payload)));
        totals(articleId);
    }

    void plant(EventType type, String articleId, Payload payload) {
        plant(type, articleId, payload, Instant.now());
    }

    /** The served totals, once nothing is under way. */
    Counts totals(String articleId) {
        try {
            return new CatchUpWait(site, BoardAudit.relayOf(database), PATIENCE)
                    .talliesWhenCaughtUp(List.of(articleId))
                    .of(articleId)
                    .counts()
                    .totals();
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }

    /** The board's list of the period that holds the day. */
    List<ListedArticle> list(String ranking, String boardId, Instant day) {
        Generation served = site.rankings().generation().orElseThrow();
        ListRequest request = ListRequest.of(
                served.rules().scorer(ranking).orElseThrow().rule(),
                served.rules().settings().dateOf(day),
                Scope.ofBoard(boardId));
        ServedList list =
                site.rankings().lists(served, List.of(request)).orElseThrow().get(0);
        return site.rankings().describe(list, list.entries(Instant.now()), 1, Instant.now());
    }

    void awaitLists() {
        await().atMost(PATIENCE)
                .until(() -> site.rankings()
                        .generation()
                        .filter(served -> served.version() != Generation.RELEASED)
                        .isPresent());
    }

    /** Returns once they are served. */
    void applyRules(String yaml) {
        try (RulesLog log = new RulesLog(site.kafka(), PATIENCE)) {
            long version = log.apply(yaml.getBytes(UTF_8)).version();
            await().atMost(PATIENCE)
                    .until(() -> site.rankings()
                            .generation()
                            .filter(served -> served.version() == version)
                            .isPresent());
        }
    }

    void stopRelay() {
        relay.close();
    }

    void startRelay() {
        relay = Node.start(settings, dataDir, Set.of(Role.RELAY), 0);
    }

    @Override
    public void close() {
        relay.close();
        node.close();
        redis.close();
        database.close();
    }
}

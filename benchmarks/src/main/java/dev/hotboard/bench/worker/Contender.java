package dev.hotboard.bench.worker;

import dev.hotboard.app.node.Node;
import dev.hotboard.app.node.Role;
import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.plumbing.health.PartState;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.http.ContentType;
import java.nio.file.Path;
import java.util.Base64;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What a worker JVM can run. */
public enum Contender {
    /** Hotboard, as {@code serve --roles ranker}. */
    RANKER,
    /** Hotboard, as {@code serve --roles all}. */
    HOTBOARD,
    /** Hotboard without its board, on a site's tables or outbox. */
    LISTS,
    /** Debezium alone, reading a site's tables. */
    SNAPSHOT,
    PER_EVENT,
    PARSE_ONLY,
    /** Debezium, Kafka and a bare consumer. */
    FLOOR,
    /** Javalin, answering from PostgreSQL. */
    SQL,
    /** Javalin, answering with the bytes of {@link #BODY}. */
    CONSTANT;

    /** A variable that holds Base64. */
    public static final String BODY = "BODY";

    public static void main(String[] arguments) {
        Orders.obey(valueOf(arguments[0])::start);
    }

    public boolean isBaseline() {
        return this != RANKER && this != HOTBOARD && this != LISTS;
    }

    private AutoCloseable start(Map<String, String> variables) throws InterruptedException {
        Settings settings = new Settings(variables);
        Path folder = Path.of(Objects.requireNonNull(variables.get(Orders.FOLDER)));
        int port = Integer.parseInt(variables.get(Orders.PORT));
        return switch (this) {
            case RANKER -> hotboard(settings, folder, Set.of(Role.RANKER), port);
            case HOTBOARD -> hotboard(settings, folder, EnumSet.allOf(Role.class), port);
            case LISTS -> lists(variables, folder, port);
            case SNAPSHOT ->
                BareSnapshot.take(Connections.outbox(settings), Long.parseLong(variables.get(BareSnapshot.ROWS)));
            case PER_EVENT -> PerEvent.start(settings);
            case PARSE_ONLY -> ParseOnly.start(settings);
            case SQL -> SqlRanking.start(Connections.outbox(settings), port);
            case FLOOR -> Floor.start(settings);
            case CONSTANT -> constant(Base64.getDecoder().decode(variables.get(BODY)), port);
        };
    }

    private static Node lists(Map<String, String> variables, Path folder, int port) throws InterruptedException {
        variables.remove(SettingsCatalog.MYSQL_URL.name());
        Role reader = variables.containsKey(SettingsCatalog.SOURCE.name()) ? Role.SOURCE : Role.RELAY;
        return hotboard(new Settings(variables), folder, EnumSet.of(Role.RANKER, Role.QUERY, reader), port);
    }

    private static Node hotboard(Settings settings, Path folder, Set<Role> roles, int port)
            throws InterruptedException {
        Node node = Node.start(settings, folder, roles, port);
        long limit = System.currentTimeMillis() + 1_200_000;
        while (!node.monitor().health().parts().values().stream()
                .allMatch(part -> part.status() == PartState.Status.UP)) {
            if (System.currentTimeMillis() > limit) {
                throw new IllegalStateException(
                        "Not ready: " + node.monitor().health().parts());
            }
            Thread.sleep(20);
        }
        return node;
    }

    private static AutoCloseable constant(byte[] body, int port) {
        Javalin server = Javalin.create(config -> {
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.routes.get(
                    "/api/rankings/daily",
                    request -> request.contentType(ContentType.APPLICATION_JSON).result(body));
        });
        return server.start("127.0.0.1", port)::stop;
    }
}

package dev.hotboard.relay;

import static dev.hotboard.relay.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.time.Clock;
import java.util.Objects;
import redis.clients.jedis.RedisClient;

/** A relay with connections and a monitor of its own, as a process has. */
final class RunningRelay implements AutoCloseable {
    final Monitor monitor = Monitor.standalone(Clock.systemUTC());
    private final Database database;
    private final EventPublisher publisher;
    private final RedisClient redis;
    private final Relay relay;

    RunningRelay(Rig rig, RelayConfig config, MySqlLogin statements, MySqlLogin binlog) {
        database = Database.forRequests(statements, RelayServers.MYSQL_CONNECTIONS);
        OutboxSchema.prepare(database);
        publisher = new EventPublisher(rig.kafka);
        redis = RedisPool.open(rig.redis);
        relay = Relay.start(config, new RelayServers(database, binlog, publisher, redis), monitor);
    }

    PartState part(String name) {
        return Objects.requireNonNull(monitor.health().parts().get(name));
    }

    double delivered(String path) {
        return count("hotboard.relay.events", "path", path);
    }

    double count(String name, String... tags) {
        return monitor.meters().get(name).tags(tags).counter().count();
    }

    double gauge(String name) {
        return monitor.meters().get(name).gauge().value();
    }

    void awaitStreaming() {
        eventually()
                .untilAsserted(() -> assertThat(part("relay"))
                        .isEqualTo(PartState.up(database.isPostgres() ? "streaming the WAL" : "streaming the binlog")));
    }

    void awaitDegraded(String part, String cause) {
        eventually().untilAsserted(() -> {
            PartState state = part(part);
            assertThat(state.detail()).contains(cause);
            assertThat(state.status()).isEqualTo(PartState.Status.DEGRADED);
        });
    }

    /** Ends it without handing its shards over, nor its lease if the way to MySQL is frozen. */
    void kill() {
        redis.close();
        close();
    }

    @Override
    public void close() {
        relay.close();
        redis.close();
        publisher.close();
        database.close();
    }
}

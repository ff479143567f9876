package dev.hotboard.bench.worker;

import dev.hotboard.plumbing.sql.MySqlLogin;
import dev.hotboard.relay.DebeziumSettings;
import io.debezium.embedded.Connect;
import io.debezium.engine.DebeziumEngine;
import io.debezium.engine.RecordChangeEvent;
import io.debezium.engine.format.ChangeEventFormat;
import java.net.URI;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.connect.source.SourceRecord;

/** Debezium's embedded engine with its default batches, which takes a snapshot of two tables and throws it away. */
public final class BareSnapshot {
    /** A variable that tells how many rows there are. */
    public static final String ROWS = "ROWS";

    private BareSnapshot() {}

    /** Returns once all rows have come. */
    static AutoCloseable take(MySqlLogin login, long rows) {
        URI url = URI.create(login.url().substring("jdbc:".length()));
        String name = "snapshot_" + Long.toHexString(System.nanoTime());
        Properties settings = login.isPostgres() ? new Properties() : DebeziumSettings.of(login);
        settings.keySet().removeIf(setting -> setting.toString().matches("max\\..*|poll\\..*|column\\..*|record\\..*"));
        settings.putAll(Map.of(
                "snapshot.mode",
                "initial_only",
                "table.include.list",
                ".*\\.(post|vote)",
                "extended.headers.enabled",
                "false"));
        if (login.isPostgres()) {
            settings.putAll(Map.of(
                    "connector.class",
                    "io.debezium.connector.postgresql.PostgresConnector",
                    "plugin.name",
                    "pgoutput",
                    "offset.storage",
                    "org.apache.kafka.connect.storage.MemoryOffsetBackingStore",
                    "name",
                    name,
                    "topic.prefix",
                    name,
                    "database.hostname",
                    url.getHost(),
                    "database.port",
                    Integer.toString(url.getPort()),
                    "database.dbname",
                    url.getPath().substring(1),
                    "database.user",
                    login.user(),
                    "database.password",
                    login.password()));
        }
        AtomicLong left = new AtomicLong(rows);
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        DebeziumEngine<RecordChangeEvent<SourceRecord>> engine = DebeziumEngine.create(
                        ChangeEventFormat.of(Connect.class))
                .using(settings)
                .using((success, message, error) ->
                        done.completeExceptionally(new IllegalStateException(message, error)))
                .notifying((records, committer) -> {
                    if (left.addAndGet(-records.size()) <= 0) {
                        done.complete(true);
                    }
                })
                .build();
        new Thread(engine, "debezium").start();
        done.join();
        return engine;
    }
}

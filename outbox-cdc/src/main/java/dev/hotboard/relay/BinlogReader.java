package dev.hotboard.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.sql.MySqlLogin;
import io.debezium.embedded.Connect;
import io.debezium.engine.DebeziumEngine;
import io.debezium.engine.RecordChangeEvent;
import io.debezium.engine.format.ChangeEventFormat;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.source.SourceRecord;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads MySQL's binlog from its end, with Debezium. */
final class BinlogReader implements TailReader.Log {
    private static final Logger LOG = LoggerFactory.getLogger(BinlogReader.class);

    private final MySqlLogin login;
    private final CompletableFuture<DebeziumEngine<?>> polling = new CompletableFuture<>();
    private volatile @Nullable Throwable failure;

    BinlogReader(MySqlLogin login) {
        this.login = login;
    }

    @Override
    public void read(Consumer<Optional<OutboxRow>> changes) {
        Properties settings = DebeziumSettings.of(login);
        Runnable detach = BinlogTap.attach(settings, envelope -> changes.accept(newRowIn(envelope)));
        try {
            CompletableFuture<Boolean> started = new CompletableFuture<>();
            DebeziumEngine<RecordChangeEvent<SourceRecord>> engine = DebeziumEngine.create(
                            ChangeEventFormat.of(Connect.class))
                    .using(settings)
                    .using((success, message, error) -> failure = error)
                    .using(new DebeziumEngine.ConnectorCallback() {
                        @Override
                        public void pollingStarted() {
                            started.complete(true);
                        }
                    })
                    // The tap has seen these, and no offset is kept: the table remembers what is left to do.
                    .notifying((records, committer) -> {})
                    .build();
            var unused = started.thenRun(() -> polling.complete(engine));
            engine.run();
        } finally {
            detach.run();
        }
        throw new IllegalStateException("Debezium stopped", failure);
    }

    private static Optional<OutboxRow> newRowIn(Struct envelope) {
        Struct row = envelope.getStruct("after");
        if (!"c".equals(envelope.getString("op")) || row.schema().field("payload") == null) {
            return Optional.empty();
        }
        byte[] payload = Objects.toString(row.get("payload"), "").getBytes(UTF_8);
        return Optional.of(OutboxRow.of(((Number) row.get("id")).longValue(), payload));
    }

    /** Debezium cannot be stopped while it starts, and is slow to stop on a dead connection. */
    @Override
    public void stop() {
        var unused = polling.thenAccept(engine -> TailReader.inBackground("relay-binlog-stop", () -> {
            try {
                engine.close();
            } catch (IOException | IllegalStateException stoppedAlready) {
                LOG.debug("Debezium had stopped by itself", stoppedAlready);
            }
        }));
    }

    @Override
    public String silenceHint() {
        return "binlog_do_db or binlog_ignore_db may leave this database out";
    }
}

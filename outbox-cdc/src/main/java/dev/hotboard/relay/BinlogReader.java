package dev.hotboard.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.sql.MySqlLogin;
import io.debezium.embedded.Connect;
import io.debezium.engine.DebeziumEngine;
import io.debezium.engine.RecordChangeEvent;
import io.debezium.engine.format.ChangeEventFormat;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.source.SourceRecord;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One run of Debezium, from the binlog's end at its start until its first fault. */
final class BinlogReader implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BinlogReader.class);
    private static final Duration START_LIMIT = Duration.ofSeconds(45);
    private static final Duration CLOSE_LIMIT = Duration.ofSeconds(3);

    private final TailSender feed;
    private final Duration stallLimit;
    private final CompletableFuture<DebeziumEngine<?>> polling = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile Deadline nextSignOfLife = Deadline.in(START_LIMIT);
    private volatile boolean streaming;
    private volatile boolean abandoned;
    private volatile @Nullable Throwable failure;

    private BinlogReader(TailSender feed, Duration stallLimit) {
        this.feed = feed;
        this.stallLimit = stallLimit;
    }

    static BinlogReader start(MySqlLogin login, TailSender feed, Duration stallLimit) {
        BinlogReader reader = new BinlogReader(feed, stallLimit);
        inBackground("relay-binlog", () -> reader.run(login));
        return reader;
    }

    /** Whether a row or a heartbeat has come all the way from MySQL. */
    boolean isStreaming() {
        return streaming;
    }

    /** @throws IllegalStateException if the reader has ended or gone silent */
    void requireAlive() {
        if (ended.isDone()) {
            throw new IllegalStateException("Debezium stopped", failure);
        }
        if (nextSignOfLife.hasPassed()) {
            throw new IllegalStateException(
                    streaming
                            ? "no heartbeat came through the binlog for " + stallLimit.toMillis() + " ms"
                            : "no heartbeat came through the binlog after connecting; "
                                    + "binlog_do_db or binlog_ignore_db may leave this database out");
        }
    }

    private void run(MySqlLogin login) {
        Runnable detach = () -> {};
        try {
            Properties settings = DebeziumSettings.of(login);
            detach = BinlogTap.attach(settings, this::accept);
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
                    .notifying((changes, committer) -> {})
                    .build();
            var unused = started.thenRun(() -> polling.complete(engine));
            engine.run();
        } catch (RuntimeException thrown) {
            failure = thrown;
        } finally {
            detach.run();
            ended.complete(true);
        }
    }

    private void accept(Struct envelope) {
        if (abandoned) {
            return;
        }
        nextSignOfLife = Deadline.in(stallLimit);
        if (!streaming) {
            streaming = true;
            feed.missedRows();
        }
        Struct row = envelope.getStruct("after");
        if ("c".equals(envelope.getString("op")) && row.schema().field("payload") != null) {
            byte[] payload = Objects.toString(row.get("payload"), "").getBytes(UTF_8);
            feed.accept(OutboxRow.of(((Number) row.get("id")).longValue(), payload));
        }
    }

    /** Returns at once: Debezium cannot be stopped while it starts, and is slow to stop on a dead connection. */
    void abandon() {
        abandoned = true;
        var unused = polling.thenAccept(engine -> inBackground("relay-binlog-stop", () -> {
            try {
                engine.close();
            } catch (IOException | IllegalStateException stoppedAlready) {
                LOG.debug("Debezium had stopped by itself", stoppedAlready);
            }
        }));
    }

    @Override
    public void close() {
        abandon();
        ended.completeOnTimeout(false, CLOSE_LIMIT.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private static void inBackground(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }
}

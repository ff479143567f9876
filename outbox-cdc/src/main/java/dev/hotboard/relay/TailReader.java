package dev.hotboard.relay;

import dev.hotboard.plumbing.sql.MySqlLogin;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of the fast path, from the log's end at its start until its first fault. */
final class TailReader implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofSeconds(45);
    private static final Duration CLOSE_LIMIT = Duration.ofSeconds(3);

    /** One connection to a database's log. */
    interface Log {
        /**
         * Returns or throws when the connection has ended.
         *
         * @param changes gets each new row of the outbox, and an empty one for any other change
         */
        void read(Consumer<Optional<OutboxRow>> changes) throws Exception;

        /** Returns at once. */
        void stop();

        /** What may be wrong if nothing comes after connecting. */
        String silenceHint();
    }

    private final Log log;
    private final TailSender feed;
    private final Duration stallLimit;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile Deadline nextSignOfLife = Deadline.in(START_LIMIT);
    private volatile boolean streaming;
    private volatile boolean abandoned;
    private volatile @Nullable Throwable failure;

    private TailReader(Log log, TailSender feed, Duration stallLimit) {
        this.log = log;
        this.feed = feed;
        this.stallLimit = stallLimit;
    }

    static TailReader start(MySqlLogin login, TailSender feed, Duration stallLimit) {
        TailReader reader =
                new TailReader(login.isPostgres() ? new WalReader(login) : new BinlogReader(login), feed, stallLimit);
        inBackground("relay-log", reader::run);
        return reader;
    }

    /** Whether a row or a heartbeat has come all the way from the database. */
    boolean isStreaming() {
        return streaming;
    }

    /** @throws IllegalStateException if the reader has ended or gone silent */
    void requireAlive() {
        if (ended.isDone()) {
            throw new IllegalStateException("the log's reader stopped", failure);
        }
        if (nextSignOfLife.hasPassed()) {
            throw new IllegalStateException("no heartbeat came through the log "
                    + (streaming ? "for " + stallLimit.toMillis() + " ms" : "after connecting; " + log.silenceHint()));
        }
    }

    private void run() {
        try {
            log.read(this::accept);
        } catch (Exception thrown) {
            failure = thrown;
        } finally {
            ended.complete(true);
        }
    }

    private void accept(Optional<OutboxRow> change) {
        if (abandoned) {
            return;
        }
        nextSignOfLife = Deadline.in(stallLimit);
        if (!streaming) {
            streaming = true;
            feed.missedRows();
        }
        change.ifPresent(feed::accept);
    }

    /** Returns at once. */
    void abandon() {
        abandoned = true;
        log.stop();
    }

    @Override
    public void close() {
        abandon();
        ended.completeOnTimeout(false, CLOSE_LIMIT.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    static void inBackground(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }
}

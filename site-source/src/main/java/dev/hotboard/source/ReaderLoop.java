package dev.hotboard.source;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the reader while this instance is the chosen one, and starts it again after each failure. */
final class ReaderLoop implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ReaderLoop.class);
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final Duration GRACE = Duration.ofSeconds(5);
    /** After so many failures at one position, the log is taken to be unreadable there. */
    private static final int TRIES = 3;

    private final Site site;
    private final KafkaCluster kafka;
    private final Path directory;
    private final Election election;
    private final SourceStatus status;
    private final Clock clock;
    private final SiteWatch watch;
    private final Thread thread = new Thread(this::repeat, "source");
    private volatile boolean closed;
    private volatile @Nullable Connection connection;
    private @Nullable String reasonToReadAgain;
    private Optional<String> failedAt = Optional.empty();
    private int failures;

    ReaderLoop(Site site, KafkaCluster kafka, Path directory, Election election, SourceStatus status, Monitor monitor) {
        this.site = site;
        this.kafka = kafka;
        this.directory = directory;
        this.election = election;
        this.status = status;
        this.clock = monitor.clock();
        this.watch = new SiteWatch(site, status, this::leads, monitor);
        thread.setDaemon(true);
        thread.start();
    }

    private boolean leads() {
        return !closed && election.outcome() == Election.Outcome.LEADS;
    }

    private void repeat() {
        try {
            while (!closed) {
                if (election.outcome() == Election.Outcome.STANDS_BY) {
                    status.standingBy();
                }
                Thread.sleep(leads() ? attempt().toMillis() : 100);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns how long to wait before the next. */
    private Duration attempt() throws InterruptedException {
        try (RowLog log = new RowLog(kafka);
                RowCopy copy = new RowCopy(directory)) {
            SourceReader reader = new SourceReader(site, log, copy, status, clock);
            try (Handle database = site.connect()) {
                connection = database.getConnection();
                follow(reader, database);
            }
            return Duration.ZERO;
        } catch (SQLException | IOException | RuntimeException | Error failure) {
            if (!closed) {
                LOG.debug("The source failed", failure);
                status.failing(Causes.summary(failure));
            }
            return PAUSE;
        }
    }

    private void follow(SourceReader reader, Handle database) throws SQLException, InterruptedException {
        boolean requested = election.requested().get();
        if (requested || reasonToReadAgain != null) {
            reader.dropPosition(database, Objects.toString(reasonToReadAgain, "it was asked to"), requested);
            election.requested().compareAndSet(requested, false);
            reasonToReadAgain = null;
        }
        try {
            reader.follow(
                    database, watch, () -> leads() && !election.requested().get());
        } catch (ChangeStream.Broken broken) {
            // The run's last batch is dropped with it. The next run starts by storing that the position is void.
            reasonToReadAgain = broken.getMessage();
            status.working("about to read its tables again, because " + reasonToReadAgain);
            // A migration's statements then cause one read, and not one each.
            Thread.sleep(PAUSE.toMillis());
        } catch (Connector.Failure failure) {
            failures = reader.position().equals(failedAt) ? failures + 1 : 1;
            failedAt = reader.position();
            if (failures >= TRIES) {
                reasonToReadAgain = "the log cannot be read: " + Causes.summary(failure);
                failures = 0;
            }
            throw failure;
        }
    }

    @Override
    public void close() {
        closed = true;
        try {
            thread.join(GRACE.toMillis());
            thread.interrupt();
            Connection blocked = connection;
            if (thread.isAlive() && blocked != null) {
                blocked.abort(Runnable::run);
            }
            thread.join(GRACE.toMillis());
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        } catch (SQLException gone) {
            LOG.debug("The site's database was gone", gone);
        } finally {
            watch.close();
        }
    }
}

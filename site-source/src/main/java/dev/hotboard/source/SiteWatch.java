package dev.hotboard.source;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.apache.kafka.common.utils.Utils;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Looks at the site's database every few seconds, on a connection of its own, so also while the reader is held up.
 * It measures the retained log, and notices what the log does not show.
 */
final class SiteWatch implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofSeconds(2);
    private static final Duration CONNECTING = Duration.ofSeconds(20);

    /** @param at when the look began, by {@link System#nanoTime} */
    private record Look(long at, String fingerprint, boolean hasFaults, boolean hasReader) {}

    /** Holds a run of the reader against the looks that were taken since it began. */
    final class Guard {
        private final long since = System.nanoTime();
        private final String fingerprint;

        private Guard(String fingerprint) {
            this.fingerprint = fingerprint;
        }

        void check() {
            Look look = latest;
            if (look == null || look.at() - since < 0) {
                return;
            }
            if (look.hasFaults() || !look.fingerprint().equals(fingerprint)) {
                throw new ChangeStream.Broken("a table or a setting of the database has changed");
            }
            if (!look.hasReader() && look.at() - since > CONNECTING.toNanos()) {
                throw new Connector.Failure("the database has dropped the connection to its log", null);
            }
        }
    }

    private final Site site;
    private final SourceStatus status;
    private final BooleanSupplier isReading;
    private final PeriodicJob job;
    private volatile @Nullable Handle database;
    private volatile @Nullable Look latest;

    SiteWatch(Site site, SourceStatus status, BooleanSupplier isReading, Monitor monitor) {
        this.site = site;
        this.status = status;
        this.isReading = isReading;
        this.job = PeriodicJob.start("source-watch", PAUSE, monitor, this::look);
    }

    Guard guard(String fingerprint) {
        return new Guard(fingerprint);
    }

    private void look() {
        long at = System.nanoTime();
        try {
            Handle known = database;
            Handle open = known == null ? site.connect() : known;
            database = open;
            ChangeLog log = ChangeLog.of(site.file(), open);
            status.retained(log.tend());
            if (isReading.getAsBoolean()) {
                Findings findings = Inspection.of(site.file(), open).findings();
                latest = new Look(at, findings.fingerprint(), !findings.faults().isEmpty(), log.hasReader());
            }
        } catch (RuntimeException failure) {
            disconnect();
            throw failure;
        }
    }

    private void disconnect() {
        Handle open = database;
        database = null;
        if (open != null) {
            Utils.closeQuietly(open, "the watch's connection");
        }
    }

    @Override
    public void close() {
        job.close();
        disconnect();
    }
}

package dev.hotboard.source;

import dev.hotboard.events.Text;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One run of the reader: it takes up the last checkpoint, and follows the site's log until anything fails. Whatever
 * casts doubt on the position ends in the same way: the position is dropped, and the next run reads all tables again.
 */
final class SourceReader {
    private static final Logger LOG = LoggerFactory.getLogger(Source.class);
    /** How often a position is stored if no mapped row has changed. */
    private static final Duration IDLE_COMMIT = Duration.ofSeconds(1);

    private static final int PARKED_EXAMPLES = 3;

    private final Site site;
    private final RowLog log;
    private final RowCopy copy;
    private final SourceStatus status;
    private final Clock clock;
    private Checkpoint checkpoint;
    private long lastCommit = System.nanoTime();

    SourceReader(Site site, RowLog log, RowCopy copy, SourceStatus status, Clock clock) {
        this.site = site;
        this.log = log;
        this.copy = copy;
        this.status = status;
        this.clock = clock;
        status.preparing("restoring its copy of the rows from Kafka");
        this.checkpoint = log.restore(copy);
        report();
    }

    /** Empty if all tables have to be read. */
    Optional<String> position() {
        return Optional.ofNullable(checkpoint.position());
    }

    /** @param resend whether the rows that have not changed are sent again too */
    void dropPosition(Handle database, String cause, boolean resend) throws InterruptedException {
        String position = checkpoint.position();
        if (position != null) {
            LOG.info("The source will read its tables again, because {}", Text.printable(cause));
            ChangeLog.of(site.file(), database).evict(position);
        }
        commit(checkpoint.withoutPosition(resend));
    }

    /**
     * Returns when told to.
     *
     * @param watched tells of a change in the database that the log does not show
     * @throws ChangeStream.Broken if the position has to be dropped
     */
    void follow(Handle database, SiteWatch watched, BooleanSupplier goesOn) throws SQLException, InterruptedException {
        ChangeLog changes = ChangeLog.of(site.file(), database);
        Inspection inspection = inspect(database, changes);
        String start = resume(database, changes, inspection);
        RowUpdates updates = new RowUpdates(copy, log, clock, checkpoint.lastEventId());
        TableReads reads = new TableReads(
                checkpoint, inspection.tables(), table -> chunksOf(table, database), copy, updates, status);
        status.preparing("connecting to the database's log");
        try (ChangeStream stream = changes.follow(inspection.tables(), start, site.password())) {
            SiteWatch.Guard guard = watched.guard(checkpoint.fingerprint());
            while (!stream.isLive() && goesOn.getAsBoolean()) {
                guard.check();
                stream.poll(reads);
            }
            // Debezium makes a slot if it finds none.
            if (!changes.reaches(start)) {
                throw new ChangeStream.Broken("its position in the log was lost");
            }
            // After a crash, SourceProgress would not find the checkpoint before the aborted records.
            updates.finishBatch();
            commit(checkpoint.advancedTo(stream.position(), reads.unread(), reads.stale(), updates.lastEventId()));
            while (goesOn.getAsBoolean()) {
                guard.check();
                updates.admitDue();
                save(stream, reads, updates);
                reads.step(checkpoint.resends());
                save(stream, reads, updates);
                if (checkpoint.isCurrent()) {
                    status.following();
                }
                stream.poll(reads);
            }
            save(stream, reads, updates);
        }
    }

    /** With a fault, nothing confirms the position, and a slot would grow until somebody mends it. */
    private Inspection inspect(Handle database, ChangeLog changes) throws InterruptedException {
        Inspection inspection = Inspection.of(site.file(), database);
        Findings findings = inspection.findings();
        if (!findings.faults().isEmpty()) {
            if (checkpoint.position() != null) {
                dropPosition(database, "the database has a fault", false);
            }
            if (!checkpoint.fingerprint().isEmpty()) {
                try {
                    changes.release();
                } catch (RuntimeException refused) {
                    LOG.debug("The log stays retained", refused);
                }
            }
            throw new IllegalStateException(String.join(" ", findings.faults()).replace("\n ", ""));
        }
        findings.preparations().forEach(database::execute);
        return findings.preparations().isEmpty() ? inspection : Inspection.of(site.file(), database);
    }

    private String resume(Handle database, ChangeLog changes, Inspection inspection) throws InterruptedException {
        String position = checkpoint.position();
        if (position != null) {
            if (!checkpoint.fingerprint().equals(inspection.findings().fingerprint())) {
                dropPosition(database, "its file or a table has changed", false);
            } else if (!changes.reaches(position)) {
                dropPosition(database, "its position in the log was lost", false);
            } else {
                changes.evict(position);
                return position;
            }
        }
        status.preparing("waiting for the transactions that are open on the site's database");
        String start = changes.begin();
        commit(checkpoint.startingAt(start, inspection));
        return start;
    }

    private TableRead.Chunks chunksOf(MappedTable table, Handle database) {
        TableScan scan = new TableScan(site.file().address().dialect(), table);
        return taker -> {
            scan.next(database).forEach(row -> taker.accept(table.keyOf(row), table.claimsOf(row)));
            return !scan.isDone();
        };
    }

    private void save(ChangeStream stream, TableReads reads, RowUpdates updates) throws InterruptedException {
        updates.finishBatch();
        List<Integer> unread = reads.unread();
        boolean moved = !stream.position().equals(checkpoint.position());
        if (log.isDirty()
                || !unread.equals(checkpoint.unread())
                || !reads.stale().equals(checkpoint.stale())
                || (moved && System.nanoTime() - lastCommit > IDLE_COMMIT.toNanos())) {
            commit(checkpoint.advancedTo(stream.position(), unread, reads.stale(), updates.lastEventId()));
            stream.confirm(stream.position());
        } else {
            // A read that finds no change still marks rows.
            copy.commitMarks();
        }
    }

    private void commit(Checkpoint next) throws InterruptedException {
        log.commit(next, copy);
        checkpoint = next;
        lastCommit = System.nanoTime();
        report();
    }

    private void report() {
        if (checkpoint.hasRead()) {
            status.hasRead();
        }
        List<RowKey> examples = copy.parkedCount() == 0 ? List.of() : copy.parked(PARKED_EXAMPLES);
        status.parked(
                copy.parkedCount(),
                examples.stream()
                        .map(key ->
                                checkpoint.tables().get(key.table()) + " " + Text.quote(String.join(", ", key.cells()))
                                        + " (" + RowCopy.faultOf(copy.get(key)).orElse("") + ")")
                        .collect(Collectors.joining(", ")));
    }
}

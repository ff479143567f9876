package dev.hotboard.app.importer;

import dev.hotboard.app.importer.StagedRow.Standing;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventAge;
import dev.hotboard.events.InvalidEventException;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;

/** The first pass: checks every row, and puts the good ones into the sort. */
final class RowChecker implements SourceRow.Listener {
    /** How old a like, comment or view may be, and whether an older one is skipped or refused. */
    record Retention(int days, boolean skipExpired, Clock clock) {}

    private final RowEvents events;
    private final Retention retention;
    private final DiskSort sort;
    private final ImportReport report;

    RowChecker(RowEvents events, Retention retention, DiskSort sort, ImportReport report) {
        this.events = events;
        this.retention = retention;
        this.sort = sort;
        this.report = report;
    }

    @Override
    public void row(SourceRow row) {
        try {
            Optional<Event> event = events.read(row);
            if (event.isEmpty()) {
                skipped(RowOutcome.IGNORED);
                return;
            }
            StagedRow staged = StagedRow.of(standing(row, event.get()), row.line(), event.get());
            sort.add(staged.key(), staged.value());
            if (staged.standing() == Standing.EXPIRED) {
                skipped(RowOutcome.EXPIRED);
            } else {
                report.count(RowOutcome.EVENT);
            }
        } catch (InvalidEventException bad) {
            bad(row.line(), String.valueOf(bad.getMessage()));
        }
    }

    @Override
    public void bad(long line, String cause) {
        report.bad(line, cause);
    }

    @Override
    public void skipped(RowOutcome why) {
        report.count(why);
    }

    private Standing standing(SourceRow row, Event event) throws InvalidEventException {
        Instant now = retention.clock().instant();
        EventAge.requireNotFuture(event, now);
        if (retention.skipExpired() && EventAge.isExpired(event, now, retention.days())) {
            return Standing.EXPIRED;
        }
        try {
            EventAge.requireCurrent(event, now, retention.days());
        } catch (InvalidEventException expired) {
            throw new InvalidEventException(
                    expired.getMessage() + "; restart Hotboard with a higher one, or give --skip-expired");
        }
        return RowEvents.hasEventId(row) ? Standing.OWN_ID : Standing.NO_ID;
    }
}

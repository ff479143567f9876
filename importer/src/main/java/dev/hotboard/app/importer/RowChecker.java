package dev.hotboard.app.importer;

import dev.hotboard.app.importer.StagedRow.Standing;
import dev.hotboard.events.AgeLimit;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventAge;
import dev.hotboard.events.InvalidEventException;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;

/** The first pass: checks every row, and puts the good ones into the sort. */
final class RowChecker implements SourceRow.Listener {
    /** An event from before the history is refused, unless it is skipped because it is older than the retention. */
    record Ages(AgeLimit history, int retentionDays, boolean skipExpired, Clock clock) {}

    private final RowEvents events;
    private final Ages ages;
    private final DiskSort sort;
    private final ImportReport report;

    RowChecker(RowEvents events, Ages ages, DiskSort sort, ImportReport report) {
        this.events = events;
        this.ages = ages;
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
        Instant now = ages.clock().instant();
        EventAge.requireNotFuture(event, now);
        if (ages.skipExpired() && EventAge.isExpired(event, now, ages.retentionDays())) {
            return Standing.EXPIRED;
        }
        try {
            ages.history().check(event, now);
        } catch (InvalidEventException expired) {
            throw new InvalidEventException(
                    expired.getMessage() + "; restart Hotboard with a higher one, or give --skip-expired");
        }
        return RowEvents.hasEventId(row) ? Standing.OWN_ID : Standing.NO_ID;
    }
}

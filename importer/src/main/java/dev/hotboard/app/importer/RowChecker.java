package dev.hotboard.app.importer;

import dev.hotboard.app.importer.StagedRow.Standing;
import dev.hotboard.events.AgeLimit;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventAge;
import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.InvalidEventException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;

/** The first pass: checks every row, and puts the good ones into the sort. */
final class RowChecker implements SourceRow.Listener {
    /** An event from before the history is refused, unless it is skipped because it is older than the retention. */
    record Ages(AgeLimit history, int retentionDays, boolean skipExpired, Clock clock) {}

    private static final Pattern TOO_LONG = Pattern.compile("\\w+ must be at most");

    private final RowFilter filter;
    private final RowEvents events;
    private final Signals signals;
    private final Ages ages;
    private final DiskSort sort;
    private final ImportReport report;

    RowChecker(RowFilter filter, RowEvents events, Signals signals, Ages ages, DiskSort sort, ImportReport report) {
        this.filter = filter;
        this.events = events;
        this.signals = signals;
        this.ages = ages;
        this.sort = sort;
        this.report = report;
    }

    @Override
    public void row(SourceRow row) {
        try {
            report.count(filter.admits(row) ? stage(row) : RowOutcome.FILTERED);
        } catch (InvalidEventException bad) {
            // A file's rows need have no payload.
            String cause = String.valueOf(bad.getMessage()).replaceFirst("^payload\\.", "");
            bad(
                    row.place(),
                    TOO_LONG.matcher(cause).lookingAt() ? cause + "; --column can name a shorter column" : cause);
        }
    }

    @Override
    public void bad(RowPlace place, String cause) {
        report.bad(place, cause);
    }

    @Override
    public void skipped(RowOutcome why) {
        report.count(why);
    }

    private RowOutcome stage(SourceRow row) throws InvalidEventException {
        RowEvents.Meaning meaning = events.read(row);
        Event event = meaning.event();
        if (event == null) {
            return meaning.outcome();
        }
        Standing standing = standing(row, event);
        List<Event> totals = signals.totalsOf(event, row);
        stage(StagedRow.of(standing, row.place(), event));
        totals.forEach(total -> stage(StagedRow.of(Standing.TOTAL, row.place(), total)));
        return standing == Standing.EXPIRED ? RowOutcome.EXPIRED : RowOutcome.EVENT;
    }

    private void stage(StagedRow row) {
        sort.add(row.key(), row.value());
        report.staged(row);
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
        return row.filled(Field.EVENT_ID) != null ? Standing.OWN_ID : Standing.NO_ID;
    }
}

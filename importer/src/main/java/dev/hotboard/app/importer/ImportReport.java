package dev.hotboard.app.importer;

import dev.hotboard.events.Text;
import java.io.PrintWriter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the account of every row, and tells of progress and of bad rows as they come. */
final class ImportReport {
    private static final Duration PROGRESS_PAUSE = Duration.ofSeconds(2);

    /** What became of an article that has no creation in the file. */
    enum Uncreated {
        MADE_UP("missing articles, created at their first event unless they have a real creation"),
        LEFT("articles with no creation here; unless Hotboard has one, they stay unlisted (see --create-missing)");

        private final String label;

        Uncreated(String label) {
            this.label = label;
        }
    }

    private final PrintWriter err;
    private final Clock clock;
    private final RowComplaints badRows;
    private final RowComplaints reusedIds;
    private final ImportedSpan span = new ImportedSpan();
    private final Map<Remark, Long> remarks = new EnumMap<>(Remark.class);
    private final Map<RowOutcome, Long> rows = new EnumMap<>(RowOutcome.class);
    private final Map<Uncreated, Long> articles = new EnumMap<>(Uncreated.class);
    private boolean sending;
    private long delivered;
    private long totals;
    private long ownIds;
    private Instant lastProgress;

    /** @param maxShown how many bad rows to tell one by one; null to tell their causes */
    ImportReport(PrintWriter err, Clock clock, @Nullable Long maxShown) {
        this.err = err;
        this.clock = clock;
        this.badRows = new RowComplaints(err, maxShown);
        this.reusedIds = new RowComplaints(err, maxShown);
        this.lastProgress = clock.instant();
    }

    static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    void count(RowOutcome outcome) {
        rows.merge(outcome, 1L, Long::sum);
        if (isProgressDue()) {
            err.println("Read " + number(totalRows()) + " rows");
        }
    }

    void staged(StagedRow row) {
        totals += row.standing() == StagedRow.Standing.TOTAL ? 1 : 0;
        ownIds += row.standing() == StagedRow.Standing.OWN_ID ? 1 : 0;
        if (row.standing() != StagedRow.Standing.EXPIRED) {
            span.see(row.event());
        }
    }

    ImportedSpan span() {
        return span;
    }

    /** @param isOneTable whether the file's own event ids are row ids that other files may have too */
    void endReading(boolean isOneTable) {
        badRows.tell();
        if (isOneTable && ownIds > 0) {
            remarks.put(Remark.ROW_ID, ownIds);
        }
    }

    void bad(RowPlace place, String cause) {
        count(RowOutcome.BAD);
        badRows.add(place, cause);
    }

    /** Corrects the account of a row that was counted as an event. */
    void duplicate(StagedRow row, StagedRow first) {
        RowOutcome outcome = row.event().equals(first.event()) ? RowOutcome.REPEATED : RowOutcome.REUSED_ID;
        rows.merge(RowOutcome.EVENT, -1L, Long::sum);
        rows.merge(outcome, 1L, Long::sum);
        if (outcome == RowOutcome.REUSED_ID) {
            reusedIds.add(
                    row.place(),
                    "left out, because " + first.place() + " has another event of this article with eventId "
                            + Text.quote(row.identity()) + "; --column eventId= derives ids instead");
        }
    }

    void remark(Remark remark) {
        remarks.merge(remark, 1L, Long::sum);
    }

    void article(Uncreated fate) {
        articles.merge(fate, 1L, Long::sum);
    }

    void startSending() {
        sending = true;
        err.println("Read " + number(totalRows()) + " rows; sending " + number(rows(RowOutcome.EVENT) + totals)
                + " events");
    }

    boolean hasStartedSending() {
        return sending;
    }

    void delivered(int events) {
        delivered += events;
        if (isProgressDue()) {
            err.println((sending ? "Sent " : "Checked ") + extent());
        }
    }

    long delivered() {
        return delivered;
    }

    /** How far the second pass is. Articles that it has yet to make up are not in the total. */
    String extent() {
        long total = rows(RowOutcome.EVENT) + totals + articles.getOrDefault(Uncreated.MADE_UP, 0L);
        return number(delivered) + " of " + number(total) + " events";
    }

    long rows(RowOutcome outcome) {
        return rows.getOrDefault(outcome, 0L);
    }

    /** @param asOf the time of the totals */
    void summarise(PrintWriter out, Instant asOf) {
        reusedIds.tell();
        if (totalRows() == rows(RowOutcome.EMPTY) + rows(RowOutcome.HEADING)) {
            out.println(rows(RowOutcome.HEADING) == 0 ? "The file is empty." : "The file is empty below its header.");
        }
        out.println("Rows: " + number(totalRows()));
        rows.forEach((outcome, count) -> out.printf("%13s  %s%n", number(count), outcome.label()));
        if (!articles.isEmpty()) {
            out.println("Articles:");
            articles.forEach((fate, count) -> out.printf("%13s  %s%n", number(count), fate.label));
        }
        if (totals > 0) {
            out.printf("Totals:%n%13s  as of %s, which replace any of an earlier time%n", number(totals), asOf);
        }
        remarks.forEach((remark, count) -> out.println("Note: " + number(count) + " rows " + remark.label() + "."));
    }

    private long totalRows() {
        return rows.values().stream().mapToLong(Long::longValue).sum();
    }

    private boolean isProgressDue() {
        Instant now = clock.instant();
        if (now.isBefore(lastProgress.plus(PROGRESS_PAUSE))) {
            return false;
        }
        lastProgress = now;
        return true;
    }
}

package dev.hotboard.app.importer;

import dev.hotboard.events.Text;
import java.io.PrintWriter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** Keeps the account of every row, and tells of progress and of bad rows as they come. */
final class ImportReport {
    private static final Duration PROGRESS_PAUSE = Duration.ofSeconds(2);

    /** What became of an article that has no creation in the file. */
    enum Uncreated {
        MADE_UP("missing articles, created at their first event"),
        MADE_UP_UNASKED("articles created at their first event, with no ranker's data in Redis to say if they exist"),
        KNOWN("articles that Hotboard already has, left as they are"),
        LEFT("articles with no creation here; unless Hotboard has one, they stay unlisted (see --create-missing)");

        private final String label;

        Uncreated(String label) {
            this.label = label;
        }
    }

    private final PrintWriter err;
    private final Clock clock;
    private final long maxShown;
    private final Map<RowOutcome, Long> rows = new EnumMap<>(RowOutcome.class);
    private final Map<Uncreated, Long> articles = new EnumMap<>(Uncreated.class);
    private boolean sending;
    private long delivered;
    private long trimmed;
    private Instant lastProgress;

    ImportReport(PrintWriter err, Clock clock, long maxShown) {
        this.err = err;
        this.clock = clock;
        this.maxShown = maxShown;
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

    void bad(long line, String cause) {
        count(RowOutcome.BAD);
        show(RowOutcome.BAD, line, cause);
    }

    /** Corrects the account of a row that was counted as an event. */
    void duplicate(StagedRow row, StagedRow first) {
        RowOutcome outcome = row.event().equals(first.event()) ? RowOutcome.REPEATED : RowOutcome.REUSED_ID;
        rows.merge(RowOutcome.EVENT, -1L, Long::sum);
        rows.merge(outcome, 1L, Long::sum);
        if (outcome == RowOutcome.REUSED_ID) {
            show(
                    outcome,
                    row.line(),
                    "left out, because line " + first.line() + " has another event of this article with eventId "
                            + Text.quote(row.identity()) + "; --column eventId= derives ids instead");
        }
    }

    void trimmed() {
        trimmed++;
    }

    void article(Uncreated fate) {
        articles.merge(fate, 1L, Long::sum);
    }

    void startSending() {
        sending = true;
        err.println("Read " + number(totalRows()) + " rows; sending " + number(rows(RowOutcome.EVENT)) + " events");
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
        long total = rows(RowOutcome.EVENT)
                + articles.getOrDefault(Uncreated.MADE_UP, 0L)
                + articles.getOrDefault(Uncreated.MADE_UP_UNASKED, 0L);
        return number(delivered) + " of " + number(total) + " events";
    }

    long rows(RowOutcome outcome) {
        return rows.getOrDefault(outcome, 0L);
    }

    void summarise(PrintWriter out) {
        out.println("Rows: " + number(totalRows()));
        rows.forEach((outcome, count) -> out.printf("%13s  %s%n", number(count), outcome.label()));
        if (!articles.isEmpty()) {
            out.println("Articles:");
            articles.forEach((fate, count) -> out.printf("%13s  %s%n", number(count), fate.label));
        }
        if (trimmed > 0) {
            out.println("Left out of " + number(trimmed) + " rows: tags that are not a JSON array of up to 20 ids, or a"
                    + " view's userId that is no id.");
        }
    }

    private void show(RowOutcome outcome, long line, String cause) {
        if (rows(outcome) <= maxShown) {
            err.println("line " + line + ": " + cause);
        } else if (rows(outcome) == maxShown + 1) {
            err.println("More such rows follow. They are counted, and a higher --max-errors shows them.");
        }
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

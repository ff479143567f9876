package dev.hotboard.ranker;

import java.time.Duration;
import java.time.Instant;

/**
 * For how long single events are kept. Times are Unix milliseconds.
 *
 * @param days 0 for ever
 */
record HistoryLimit(int days) {
    /** An event's age is taken at its arrival, so that a backlog or an outage of up to this length changes no list. */
    static final Duration MAX_WAIT = Duration.ofDays(1);

    /** A repeat may have waited, and rankers' clocks may differ. */
    private static final Duration MARGIN = MAX_WAIT.plusHours(1);

    /** An event that arrives then and occurred before this time counts in totals only. */
    long startAt(Instant arrival) {
        return days == 0 ? Long.MIN_VALUE : arrival.minus(Duration.ofDays(days)).toEpochMilli();
    }

    /** What occurred before this time may be forgotten. */
    long rememberedFrom(Instant now) {
        return startAt(now.minus(MARGIN));
    }
}

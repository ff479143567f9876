package dev.hotboard.ranker;

import java.time.Duration;

/**
 * Tells one stream thread when to write fresh events early, and when to commit ahead of the commit interval. Neither happens
 * during a backlog, where long transactions store each article less often. Times are the system's, in milliseconds.
 *
 * <p>A transaction's length also counts from its first record. Kafka Streams takes fewer records at a time after each commit,
 * so commits that were due as soon as a slow one ended would hold one record each.
 */
final class CommitPace {
    private static final long SHORTEST_MS = 15;
    /** Lists do not wait for a commit, but an article's counts do. */
    private static final long BETWEEN_COMMITS_MS = 500;

    private static final long BACKLOG_AGE_MS = 1_000;
    private static final long BACKLOG_OVER_AFTER_MS = 100;
    /** Early writes take at most a fifth of the time, once they have used up this lead. */
    private static final long LEAD_MS = 100;

    private static final long TIME_PER_WRITING = 5;
    private static final long NEVER = Long.MAX_VALUE;

    private long dueAt = NEVER;
    private long lastCommit;
    private long lastBacklog;
    private long paidOffAtMicros;

    void noteRecord(long appendedAt, long now) {
        if (dueAt == NEVER) {
            dueAt = Math.max(now + SHORTEST_MS, lastCommit + BETWEEN_COMMITS_MS);
        }
        if (now - appendedAt > BACKLOG_AGE_MS) {
            lastBacklog = now;
            dueAt = now;
        }
    }

    void noteWrite(long start, Duration length) {
        long owed = Math.max(paidOffAtMicros, start * 1_000) + TIME_PER_WRITING * length.toNanos() / 1_000;
        // One long write, or a pause of the process, must not hold up the next ones beyond a commit.
        paidOffAtMicros = Math.min(owed, (start + length.toMillis() + LEAD_MS + BETWEEN_COMMITS_MS) * 1_000);
    }

    /** For a record that is sent to the events topic, whose readers wait at it until it is committed. */
    void commitSoon(long now) {
        dueAt = Math.min(dueAt, now + SHORTEST_MS);
    }

    void noteCommit(long now) {
        if (dueAt != NEVER) {
            lastCommit = now;
        }
        dueAt = NEVER;
    }

    boolean hasBacklog(long now) {
        return now < lastBacklog + BACKLOG_OVER_AFTER_MS;
    }

    /** From when fresh events may be written. */
    long writeAt() {
        return Math.max(paidOffAtMicros / 1_000 - LEAD_MS, lastBacklog + BACKLOG_OVER_AFTER_MS);
    }

    /** {@link Long#MAX_VALUE} while there is no record. */
    long commitAt() {
        return Math.max(dueAt, lastBacklog + BACKLOG_OVER_AFTER_MS);
    }
}

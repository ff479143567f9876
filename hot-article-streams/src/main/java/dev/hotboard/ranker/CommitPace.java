package dev.hotboard.ranker;

/**
 * Tells one stream thread when to commit ahead of the commit interval: soon after a fresh event, so that lists are
 * live, but not during a backlog, where long transactions store each article less often. Times are the system's.
 *
 * <p>A transaction's length counts from its first record, not from the last commit. Kafka Streams takes fewer records
 * at a time after each commit, so commits that were due as soon as a slow one ended would hold one record each.
 */
final class CommitPace {
    private static final long SHORTEST_MS = 15;
    private static final long LONGEST_MS = 250;
    /** A commit costs as much as many writes do, so a busy site commits less often. */
    private static final long RECORDS_A_SECOND_PER_MS = 6;

    private static final long BACKLOG_AGE_MS = 1_000;
    private static final long BACKLOG_OVER_AFTER_MS = 100;
    private static final long NEVER = Long.MAX_VALUE;

    private long dueAt = NEVER;
    private long lastBacklog;
    private long second;
    private long recordsThisSecond;
    private long recordsLastSecond;

    /** Tells whether the record is part of a backlog. */
    boolean noteRecord(long appendedAt, long now) {
        count(now / 1_000);
        if (dueAt == NEVER) {
            dueAt = now + Math.max(SHORTEST_MS, Math.min(recordsLastSecond / RECORDS_A_SECOND_PER_MS, LONGEST_MS));
        }
        boolean backlog = now - appendedAt > BACKLOG_AGE_MS;
        if (backlog) {
            lastBacklog = now;
        }
        return backlog;
    }

    private void count(long inSecond) {
        if (inSecond != second) {
            recordsLastSecond = inSecond == second + 1 ? recordsThisSecond : 0;
            recordsThisSecond = 0;
            second = inSecond;
        }
        recordsThisSecond++;
    }

    void noteCommit() {
        dueAt = NEVER;
    }

    boolean isDue(long now) {
        return now >= dueAt && now - lastBacklog >= BACKLOG_OVER_AFTER_MS;
    }
}

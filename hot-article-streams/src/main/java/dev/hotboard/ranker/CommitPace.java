package dev.hotboard.ranker;

/**
 * Tells one stream thread when to commit ahead of the commit interval: soon after a fresh event, so that lists are
 * live, but not during a backlog, where long transactions store each article less often. Times are the system's.
 */
final class CommitPace {
    private static final long MIN_GAP_MS = 25;
    private static final long BACKLOG_AGE_MS = 1_000;
    private static final long BACKLOG_OVER_AFTER_MS = 100;

    private long lastCommit;
    private long lastBacklog;

    /** Tells whether the record is part of a backlog. */
    boolean noteRecord(long appendedAt, long now) {
        boolean backlog = now - appendedAt > BACKLOG_AGE_MS;
        if (backlog) {
            lastBacklog = now;
        }
        return backlog;
    }

    void noteCommit(long now) {
        lastCommit = now;
    }

    boolean isDue(long now) {
        return now - lastCommit >= MIN_GAP_MS && now - lastBacklog >= BACKLOG_OVER_AFTER_MS;
    }
}

package dev.hotboard.rules;

import org.jspecify.annotations.Nullable;

/**
 * How a signal is counted.
 *
 * @param source the signal in the events
 * @param countsWriter whether the events of the article's own writer count
 * @param perUser the most that one user gives one article; null for no limit
 */
record SignalRule(
        String source, boolean countsWriter, @Nullable Long perUser) {
    /** Whether what a step is worth depends on who made it. */
    boolean isPersonal() {
        return !countsWriter || perUser != null;
    }

    /** What a user's running total is worth. */
    long worth(long total, boolean isWriter) {
        if (isWriter && !countsWriter) {
            return 0;
        }
        return perUser == null ? total : Math.min(perUser, Math.max(0, total));
    }
}

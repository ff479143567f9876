package dev.hotboard.history;

/** What becomes of a user's events. */
public enum UserStatus {
    COUNTED,
    /** They are kept and count nowhere, and the user's articles are in no list. */
    EXCLUDED,
    /** Excluded for good. Neither their events nor the text of their articles is kept. */
    ERASED
}

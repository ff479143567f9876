package dev.hotboard.source;

/**
 * A column of a site's table. Its values are handled as text in one form, whether a query or the log gave them; see
 * {@link Cells}.
 *
 * @param type as SQL spells it
 * @param ignoresCase whether the database takes text in another letter case as equal
 */
record Column(String name, String type, Kind kind, boolean ignoresCase) {
    enum Kind {
        NUMBER,
        TEXT,
        BYTES,
        /** A time that has a zone. */
        INSTANT,
        /** A date, or a time without a zone. */
        LOCAL_TIME,
        UNSUPPORTED
    }

    boolean isTime() {
        return kind == Kind.INSTANT || kind == Kind.LOCAL_TIME;
    }
}

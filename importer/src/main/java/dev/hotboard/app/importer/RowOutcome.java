package dev.hotboard.app.importer;

/** What became of a row. Each row has exactly one. */
enum RowOutcome {
    EVENT("events"),
    REPEATED("repeats of an earlier row's event"),
    REUSED_ID("reuses of an earlier row's event id, which holds"),
    NO_COUNT("with an empty count or a count of 0, which add nothing"),
    FILTERED("left out by --where"),
    IGNORED("ignored by --ignore"),
    EXPIRED("skipped by --skip-expired"),
    HEADING("header and title rows"),
    EMPTY("empty rows"),
    BAD("bad rows");

    private final String label;

    RowOutcome(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }
}

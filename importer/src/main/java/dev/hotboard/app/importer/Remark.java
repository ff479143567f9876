package dev.hotboard.app.importer;

/** What an import has taken in a way that its user may not have meant. Each follows a number of rows in the summary. */
enum Remark {
    TRIMMED("have tags or a view's userId left out, because they are no ids or past the limit of 20 tags"),
    COUNTED_ONCE("count once, as events of their type do whose count is empty or has no meaning;"
            + " --type with --column count=NAME makes the count decide"),
    LOCAL_TIME("have their time in a column named for UTC, but were read in HOTBOARD_ZONE; --zone UTC changes that"),
    ROW_ID("have a table's row id as their eventId. It would clash with the same id in another table of the same type,"
            + " and the later row would be left out; for such tables, --column eventId= derives ids instead");

    private final String label;

    Remark(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }
}

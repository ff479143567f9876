package dev.hotboard.app.audit;

/** One way in which what is served departs from the database, and what would mend it. */
record Difference(String detail, Remedy remedy) {
    sealed interface Remedy {}

    /** Add that many, or with a negative amount take them away. */
    record Adjust(CountKind kind, long amount) implements Remedy {}

    /** Send one of the article's own events again. */
    enum Resend implements Remedy {
        CREATION,
        EDIT,
        DELETION
    }

    /** Have a source read its tables again. */
    record ReadAgain() implements Remedy {}

    /** No event can mend it. */
    record None(String reason) implements Remedy {}
}

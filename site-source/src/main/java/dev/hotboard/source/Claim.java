package dev.hotboard.source;

import org.jspecify.annotations.Nullable;

/** What one row of a site's table says. Times are milliseconds since 1970. */
public sealed interface Claim {
    /** The time of a signal that counts at its article's creation. */
    long UNDATED = 0;

    /** When it starts to hold. */
    default long time() {
        return UNDATED;
    }

    record Article(
            String id,
            String title,
            String board,
            @Nullable String writer,
            @Nullable String url,
            long time) implements Claim {}

    record Tag(String article, String tag) implements Claim {}

    /** Its ordinal tells apart the entries of a file that have the same table and signal. */
    record Signal(
            String article,
            String name,
            int ordinal,
            @Nullable String user,
            long count,
            long time) implements Claim {}

    /** The row cannot be read. The cause repeats none of its values. */
    record Fault(String cause) implements Claim {}
}

package dev.hotboard.board.comment;

import io.hypersistence.tsid.TSID;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A comment's place in its tree: the ids from the top-level comment down to it, each in 13 characters that sort as the
 * ids do. A reply's path needs nothing from its siblings, so concurrent replies cannot clash.
 */
record CommentPath(String text) {
    static final int MAX_DEPTH = 50;

    /** Above the top-level comments. */
    static final CommentPath ROOT = new CommentPath("");

    private static final Pattern FORM = Pattern.compile("(?:[0-9A-Z]{" + TSID.TSID_CHARS + "}){1," + MAX_DEPTH + "}");

    static Optional<CommentPath> parse(String text) {
        return FORM.matcher(text).matches() ? Optional.of(new CommentPath(text)) : Optional.empty();
    }

    CommentPath child(long id) {
        return new CommentPath(text + TSID.from(id));
    }

    int depth() {
        return text.length() / TSID.TSID_CHARS;
    }

    boolean isUnder(CommentPath ancestor) {
        return text.startsWith(ancestor.text);
    }

    /** Sorts after every path under this one, and before every later one. */
    String end() {
        return text + "~";
    }
}

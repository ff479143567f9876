package dev.hotboard.rules;

import java.util.Locale;

/** What lists can be split by, and varied in. */
public enum Dimension {
    BOARD,
    TAG,
    WRITER;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}

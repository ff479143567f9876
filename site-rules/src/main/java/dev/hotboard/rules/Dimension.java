package dev.hotboard.rules;

import java.util.Locale;

/** What lists can be split by, and varied in. */
enum Dimension {
    BOARD,
    TAG,
    WRITER;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}

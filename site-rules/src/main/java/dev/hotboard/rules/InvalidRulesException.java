package dev.hotboard.rules;

import java.util.OptionalInt;

/** Rules cannot be used. The message names the ranking or signal and the cause, and is safe to show. */
public final class InvalidRulesException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int line;

    InvalidRulesException(String message) {
        this(message, 0);
    }

    /** @param line from 1, or 0 if the mistake is on none */
    InvalidRulesException(String message, int line) {
        super(message, null, false, false);
        this.line = line;
    }

    /** The line of the file that has the mistake, from 1. */
    public OptionalInt line() {
        return line == 0 ? OptionalInt.empty() : OptionalInt.of(line);
    }
}

package dev.hotboard.rules;

/** Rules cannot be used. The message names the ranking or signal and the cause, and is safe to show. */
public final class InvalidRulesException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    InvalidRulesException(String message) {
        super(message, null, false, false);
    }
}

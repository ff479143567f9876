package dev.hotboard.events;

/** An event breaks a rule. The message names the field and is safe to show and to log. */
public final class InvalidEventException extends Exception {
    private static final long serialVersionUID = 1L;

    public InvalidEventException(String message) {
        super(message, null, false, false);
    }
}

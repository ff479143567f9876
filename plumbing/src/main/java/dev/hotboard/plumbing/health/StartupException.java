package dev.hotboard.plumbing.health;

/** A command cannot go on for a reason that its user can mend. The message is one line, shown without a stack trace. */
public final class StartupException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public StartupException(String message) {
        super(message);
    }

    public StartupException(String message, Throwable cause) {
        super(message, cause);
    }
}

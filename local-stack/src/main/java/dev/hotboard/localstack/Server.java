package dev.hotboard.localstack;

/** A server that keeps its port and its data from one start to the next. */
public interface Server extends AutoCloseable {
    /** The only address the servers listen on. */
    String HOST = "127.0.0.1";

    String name();

    int port();

    /**
     * Returns once the server takes requests; does nothing if it is running.
     *
     * @throws LocalStackException if it cannot start
     */
    void start();

    /** Returns once the server has saved its data and ended; does nothing if it is not running. */
    void stop();

    boolean isRunning();

    /** Whether a start can safely be abandoned by interrupting its thread. */
    default boolean isInterruptible() {
        return true;
    }

    @Override
    default void close() {
        stop();
    }
}

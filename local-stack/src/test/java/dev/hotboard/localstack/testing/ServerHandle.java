package dev.hotboard.localstack.testing;

/** Takes a test's server away and brings it back, on the same port and with the same data. */
public interface ServerHandle {
    /** The server's port on 127.0.0.1. */
    int port();

    /** Returns once the server takes requests; does nothing if it is running. */
    void start();

    /** Returns once the server has saved its data and ended. */
    void stop();

    /** A server that can also crash. */
    interface Killable extends ServerHandle {
        /** SIGKILL. Redis comes back with what it held at its last {@code SAVE} or {@link #stop()}. */
        void kill();
    }
}

package dev.hotboard.app.up;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/**
 * Turns Ctrl-C and SIGTERM into a request that the command's own thread acts on, and holds the JVM until this is
 * closed. Nothing is interrupted, so a migration is never cut in half.
 */
final class StopSignal implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final CompletableFuture<Boolean> requested = new CompletableFuture<>();
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();

    StopSignal() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::holdExit, "shutdown"));
    }

    void await() {
        requested.join();
    }

    /** Whether a stop was asked for by the end of the pause. */
    boolean comesWithin(Duration pause) {
        return requested
                .copy()
                .completeOnTimeout(false, pause.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** Waits for the work, and throws what it throws; or returns true as soon as a stop is asked for. */
    boolean comesBefore(CompletableFuture<?> work) {
        try {
            CompletableFuture.anyOf(requested, work).join();
            return requested.isDone();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    @Override
    public void close() {
        finished.complete(true);
    }

    private void holdExit() {
        requested.complete(true);
        if (!finished.completeOnTimeout(false, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()) {
            ProcessHandle.current().children().forEach(ProcessHandle::destroy);
        }
    }
}

package dev.hotboard.app.up;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns Ctrl-C and SIGTERM into a request that the command's own thread acts on, and holds the JVM until this is
 * closed.
 */
final class StopSignal implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final CompletableFuture<Boolean> requested = new CompletableFuture<>();
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();

    private @Nullable Thread starting;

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

    /**
     * Runs a start that may wait for ever, and interrupts it if a stop is asked for. That ends a wait for Kafka, but no
     * statement of a migration.
     *
     * @return nothing if the stop made it fail
     */
    <T> Optional<T> interrupting(Supplier<T> start) {
        synchronized (this) {
            starting = Thread.currentThread();
        }
        try {
            return requested.isDone() ? Optional.empty() : Optional.of(start.get());
        } catch (RuntimeException failure) {
            if (requested.isDone()) {
                return Optional.empty();
            }
            throw failure;
        } finally {
            synchronized (this) {
                starting = null;
                // This thread goes on to stop the local Kafka, which an interrupt would halt.
                Thread.interrupted();
            }
        }
    }

    @Override
    public void close() {
        finished.complete(true);
    }

    private void holdExit() {
        requested.complete(true);
        synchronized (this) {
            if (starting != null) {
                starting.interrupt();
            }
        }
        if (!finished.completeOnTimeout(false, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()) {
            ProcessHandle.current().children().forEach(ProcessHandle::destroy);
        }
    }
}

package dev.hotboard.plumbing.http;

import dev.hotboard.plumbing.health.StartupException;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes some routes' blocking calls to Kafka on one thread, so that requests wait for it without a thread of their own. */
public final class KafkaCalls implements AutoCloseable {
    /** For each request to Kafka within a call. */
    public static final Duration KAFKA_PATIENCE = Duration.ofSeconds(3);

    private static final Duration REQUEST_PATIENCE = Duration.ofSeconds(4);
    private static final int MAX_WAITING = 64;

    private final String subject;
    private final ExecutorService thread;

    /** @param subject what the routes are about, such as "rules" */
    public KafkaCalls(String subject) {
        this.subject = subject;
        this.thread = new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(MAX_WAITING),
                work -> new Thread(work, subject + "-routes"));
    }

    /** Call it last in a route. A call that has not begun when its request gives up is never made. */
    public <T> void make(Context request, Supplier<T> call, Consumer<T> answer) {
        request.future(() -> submit(call).thenAccept(answer));
    }

    private <T> CompletableFuture<T> submit(Supplier<T> call) {
        try {
            return CompletableFuture.supplyAsync(call, thread)
                    .orTimeout(REQUEST_PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                    .exceptionallyCompose(failure -> CompletableFuture.failedFuture(explained(failure)));
        } catch (RejectedExecutionException full) {
            throw Problem.unavailable(
                    "Too many requests for the " + subject + " are waiting for Kafka. Try again shortly.");
        }
    }

    private static Throwable explained(Throwable failure) {
        if (failure instanceof TimeoutException) {
            return Problem.unavailable("Kafka is not answering. Try again shortly.");
        }
        return failure.getCause() instanceof StartupException refused
                ? Problem.unavailable(String.valueOf(refused.getMessage()))
                : failure;
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}

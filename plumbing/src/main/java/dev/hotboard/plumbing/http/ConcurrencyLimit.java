package dev.hotboard.plumbing.http;

import dev.hotboard.plumbing.http.Budget.Claim;
import io.javalin.http.Context;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** Lets only a few requests at a time do some costly work. The rest wait without a thread, and clients take turns. */
public final class ConcurrencyLimit {
    private final FairQueue queue;

    /** @param refusal the detail of the 503 for a request that has waited too long */
    public ConcurrencyLimit(int atOnce, String refusal) {
        this.queue = new FairQueue(atOnce, ClientLimits.STANDARD, refusal);
    }

    /**
     * Does the work in turn, and then answers outside it. Call it last in a route, because both may come after the route
     * has returned. The request's body is no longer charged to a budget, so neither may keep much of it.
     */
    public <T> void take(Context request, Supplier<T> work, Consumer<T> answer) {
        BufferedBody.of(request).ifPresent(BufferedBody::release);
        whenGranted(request, queue.join(request, 1, () -> {}), turn -> {
            T result;
            try {
                result = work.get();
            } finally {
                turn.close();
            }
            answer.accept(result);
        });
    }

    /** Goes on with a route at once if it need not wait, and otherwise later on another request thread. */
    static void whenGranted(Context request, CompletableFuture<Claim> turn, Consumer<Claim> rest) {
        if (turn.isDone()) {
            rest.accept(turn.join());
        } else {
            request.future(() -> onRequestThread(request, turn).thenAccept(rest));
        }
    }

    static CompletableFuture<Claim> onRequestThread(Context request, CompletableFuture<Claim> turn) {
        Executor threads = ServletContextRequest.getServletContextRequest(request.req())
                .getComponents()
                .getExecutor();
        // Unlike thenApplyAsync, this moves a refusal there too.
        return turn.whenCompleteAsync((claim, refusal) -> {}, threads);
    }
}

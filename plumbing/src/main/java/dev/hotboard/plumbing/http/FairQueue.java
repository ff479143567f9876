package dev.hotboard.plumbing.http;

import dev.hotboard.plumbing.http.Budget.Claim;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Requests that wait, without a thread, to reserve part of a budget. Client addresses take turns, and within an
 * address its URLs do, so a flood of requests delays mostly itself. The futures complete on any thread, so what
 * follows them belongs on an executor.
 */
final class FairQueue {
    private static final int MAX_WAITING = 2_500;

    /** A gateway gives up on a request soon after this, and its work must not be done for nobody. */
    private static final Duration PATIENCE_BEHIND_GATEWAY = Duration.ofSeconds(3);

    private static final Executor NEXT_TICK =
            CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS, Runnable::run);

    private record Waiter(
            String client,
            long amount,
            Runnable onRevoked,
            boolean forwarded,
            long since,
            CompletableFuture<Claim> turn) {
        boolean isOverdue(Duration patience) {
            return hasWaited(patience) || (forwarded && hasWaited(PATIENCE_BEHIND_GATEWAY));
        }

        boolean hasWaited(Duration time) {
            return System.nanoTime() - since >= time.toNanos();
        }
    }

    /** One client's requests. Those whose answer has begun go first, and are never refused. */
    private record Line(Deque<Waiter> begun, RoundRobin<Deque<Waiter>> fresh) {
        Line() {
            this(new ArrayDeque<>(), new RoundRobin<>(ArrayDeque::new, Deque::isEmpty));
        }

        boolean isEmpty() {
            return begun.isEmpty() && fresh.isEmpty();
        }

        int freshCount() {
            return fresh.all().stream().mapToInt(Deque::size).sum();
        }

        Waiter next(boolean newest) {
            if (!begun.isEmpty()) {
                return begun.getFirst();
            }
            return newest ? fresh.current().getLast() : fresh.current().getFirst();
        }

        void remove(Waiter next) {
            if (!begun.remove(next)) {
                fresh.current().remove(next);
                fresh.rotate();
            }
        }

        /** Moves the oldest fresh requests to the list, first those for the URL that has most. */
        void removeWhile(Predicate<Waiter> condition, List<Waiter> removed) {
            List<Deque<Waiter>> queues = new ArrayList<>(fresh.all());
            queues.sort(Comparator.comparingInt(queue -> -queue.size()));
            for (Deque<Waiter> queue : queues) {
                while (!queue.isEmpty() && condition.test(queue.element())) {
                    removed.add(queue.remove());
                }
            }
            fresh.forgetEmpty();
        }
    }

    private final Budget budget;
    private final ClientLimits limits;
    private final String refusal;
    private final RoundRobin<Line> lines = new RoundRobin<>(Line::new, Line::isEmpty);
    private int waiting;
    private boolean ticking;

    /** Set once a client has stalled: the oldest requests are then likely to be more of its kind. */
    private boolean newestFirst;

    /** @param refusal the detail of the 503 for a request that gets no turn */
    FairQueue(long capacity, ClientLimits limits, String refusal) {
        this.budget = new Budget(capacity, this::advance);
        this.limits = limits;
        this.refusal = refusal;
    }

    CompletableFuture<Claim> join(Context request, long amount, Runnable onRevoked) {
        String url = request.path() + "?" + request.queryString();
        return enqueue(
                Caller.address(request),
                amount,
                onRevoked,
                Caller.isForwarded(request),
                line -> line.fresh().named(url));
    }

    /** For a further part of an answer that has begun. */
    CompletableFuture<Claim> rejoin(String client, long amount, Runnable onRevoked) {
        return enqueue(client, amount, onRevoked, false, Line::begun);
    }

    private CompletableFuture<Claim> enqueue(
            String client, long amount, Runnable onRevoked, boolean forwarded, Function<Line, Deque<Waiter>> queue) {
        Waiter waiter = new Waiter(client, amount, onRevoked, forwarded, System.nanoTime(), new CompletableFuture<>());
        synchronized (this) {
            queue.apply(lines.named(client)).add(waiter);
            waiting++;
        }
        advance();
        return waiter.turn();
    }

    /** Refuses the requests that have waited so long. If too many still wait, the clients with the most lose some. */
    void refuseAfter(Duration patience) {
        List<Waiter> refused = new ArrayList<>();
        synchronized (this) {
            lines.all().forEach(line -> line.removeWhile(waiter -> waiter.isOverdue(patience), refused));
            if (waiting - refused.size() > MAX_WAITING) {
                lines.all().stream()
                        .sorted(Comparator.comparingInt(Line::freshCount).reversed())
                        .forEach(line -> line.removeWhile(waiter -> waiting - refused.size() > MAX_WAITING, refused));
            }
            waiting -= refused.size();
            lines.forgetEmpty();
        }
        refused.forEach(waiter -> waiter.turn().completeExceptionally(Problem.unavailable(refusal)));
    }

    private void advance() {
        List<Runnable> callbacks = new ArrayList<>();
        synchronized (this) {
            while (waiting > 0) {
                Optional<Runnable> step = step();
                if (step.isEmpty()) {
                    break;
                }
                callbacks.add(step.get());
            }
            newestFirst &= waiting > 0;
            if (waiting > 0 && !ticking) {
                ticking = true;
                NEXT_TICK.execute(this::tick);
            }
        }
        callbacks.forEach(Runnable::run);
    }

    /** Gives the next request its turn, or takes back a claim to make room for it. */
    private Optional<Runnable> step() {
        Waiter next = lines.current().next(newestFirst);
        String client = next.client();
        Optional<Claim> claim = budget.tryReserve(client, next.amount(), next.onRevoked());
        if (claim.isEmpty()) {
            if (!budget.couldMakeRoomFor(next.amount())) {
                return Optional.empty();
            }
            Optional<Runnable> stalled = budget.revokeStalled(limits.stall());
            newestFirst |= stalled.isPresent();
            return stalled.or(() -> next.hasWaited(limits.stall()) ? budget.revokeGreedy(client) : Optional.empty());
        }
        lines.current().remove(next);
        lines.rotate();
        waiting--;
        return Optional.of(() -> next.turn().complete(claim.get()));
    }

    private void tick() {
        synchronized (this) {
            ticking = false;
        }
        refuseAfter(limits.queue());
        advance();
    }
}

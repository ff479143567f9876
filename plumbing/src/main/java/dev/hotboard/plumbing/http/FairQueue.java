package dev.hotboard.plumbing.http;

import dev.hotboard.plumbing.http.Budget.Claim;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/**
 * Requests that wait, without a thread, to reserve part of a budget. Clients take turns, so one with many requests
 * delays mostly itself. The futures complete on any thread, so what follows them belongs on an executor.
 */
final class FairQueue {
    private static final int MAX_WAITING = 2_500;
    private static final Executor NEXT_TICK = CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS, Runnable::run);

    private record Waiter(long amount, Runnable onRevoked, long since, CompletableFuture<Claim> turn) {
        boolean hasWaited(Duration time) {
            return System.nanoTime() - since >= time.toNanos();
        }
    }

    /** One client's requests. Those whose answer has begun go first, and are never refused. */
    private record Line(Deque<Waiter> begun, Deque<Waiter> fresh) {
        boolean isEmpty() {
            return begun.isEmpty() && fresh.isEmpty();
        }
    }

    private final Budget budget;
    private final ClientLimits limits;
    private final String refusal;
    private final Map<String, Line> lines = new LinkedHashMap<>();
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

    CompletableFuture<Claim> join(String client, long amount, Runnable onRevoked) {
        return enqueue(client, amount, onRevoked, false);
    }

    /** For a further part of an answer that has begun. */
    CompletableFuture<Claim> rejoin(String client, long amount, Runnable onRevoked) {
        return enqueue(client, amount, onRevoked, true);
    }

    private CompletableFuture<Claim> enqueue(String client, long amount, Runnable onRevoked, boolean begun) {
        Waiter waiter = new Waiter(amount, onRevoked, System.nanoTime(), new CompletableFuture<>());
        synchronized (this) {
            Line line = lines.computeIfAbsent(client, first -> new Line(new ArrayDeque<>(), new ArrayDeque<>()));
            (begun ? line.begun() : line.fresh()).add(waiter);
            waiting++;
        }
        advance();
        return waiter.turn();
    }

    /** Refuses the requests that have waited so long, and the oldest of the longest line if too many wait. */
    void refuseAfter(Duration patience) {
        List<Waiter> refused = new ArrayList<>();
        synchronized (this) {
            for (Line line : lines.values()) {
                while (!line.fresh().isEmpty() && line.fresh().element().hasWaited(patience)) {
                    refused.add(line.fresh().remove());
                }
            }
            while (waiting - refused.size() > MAX_WAITING) {
                Line longest = Collections.max(
                        lines.values(),
                        Comparator.comparingInt(line -> line.fresh().size()));
                if (longest.fresh().isEmpty()) {
                    break;
                }
                refused.add(longest.fresh().remove());
            }
            waiting -= refused.size();
            lines.values().removeIf(Line::isEmpty);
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
        String client = lines.keySet().iterator().next();
        Line line = lines.values().iterator().next();
        Deque<Waiter> from = line.begun().isEmpty() ? line.fresh() : line.begun();
        Waiter next = newestFirst && line.begun().isEmpty() ? from.getLast() : from.getFirst();
        Optional<Claim> claim = budget.tryReserve(client, next.amount(), next.onRevoked());
        if (claim.isEmpty()) {
            Optional<Runnable> stalled = budget.revokeStalled(limits.stall());
            newestFirst |= stalled.isPresent();
            return stalled.or(() -> next.hasWaited(limits.stall()) ? budget.revokeGreedy(client) : Optional.empty());
        }
        from.remove(next);
        waiting--;
        lines.remove(client);
        if (!line.isEmpty()) {
            lines.put(client, line);
        }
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

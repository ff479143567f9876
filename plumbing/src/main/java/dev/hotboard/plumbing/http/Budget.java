package dev.hotboard.plumbing.http;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A fixed amount, mostly of memory, that requests share. When it runs out, it is taken back from the clients that have
 * gone longest without progress. No callback runs under its lock.
 */
final class Budget {
    /** Never refused: the request threads bound what cannot be taken back of claims so small. */
    private static final int SMALL = 32 << 10;

    private static final int TRUSTED_LENIENCY = 5;

    private final long capacity;
    private final Runnable onRelease;

    /** The claims that wait for their client, the longest without progress first. */
    private final Set<Claim> revocable = new LinkedHashSet<>();

    private long used;

    Budget(long capacity) {
        this(capacity, () -> {});
    }

    Budget(long capacity, Runnable onRelease) {
        this.capacity = capacity;
        this.onRelease = onRelease;
    }

    /** A claim on nothing so far. If it is taken back, {@code onRevoked} has to free what it stood for. */
    Claim open(Runnable onRevoked) {
        return new Claim("", onRevoked);
    }

    /** A claim that is safe until its first {@link Claim#hold}. One larger than the whole budget fits by itself. */
    synchronized Optional<Claim> tryReserve(String client, long amount, Runnable onRevoked) {
        if (used > 0 && used + amount > capacity) {
            return Optional.empty();
        }
        Claim claim = new Claim(client, onRevoked);
        claim.resize(amount);
        return Optional.of(claim);
    }

    /** Whether the amount would fit if every claim that waits for its client were taken back. */
    synchronized boolean couldMakeRoomFor(long amount) {
        long kept = used - revocable.stream().mapToLong(claim -> claim.amount).sum();
        return kept == 0 || kept + amount <= capacity;
    }

    /** Takes back one claim that has made no progress for so long. The caller runs the result. */
    synchronized Optional<Runnable> revokeStalled(Duration stall) {
        return revocable.stream()
                .filter(claim -> System.nanoTime() - claim.movedAt >= stall.toNanos() * claim.leniency)
                .findFirst()
                .map(Claim::revoke);
    }

    /** Takes back one claim of a client, other than this one, who has over half. The caller runs the result. */
    synchronized Optional<Runnable> revokeGreedy(String except) {
        Map<String, Long> held =
                revocable.stream().collect(groupingBy(claim -> claim.client, summingLong(claim -> claim.amount)));
        return revocable.stream()
                .filter(claim -> !claim.client.equals(except) && held.getOrDefault(claim.client, 0L) > capacity / 2)
                .findFirst()
                .map(Claim::revoke);
    }

    /** One request's part of the budget. Once it is closed or taken back, it ignores all calls. */
    final class Claim {
        private final String client;
        private final Runnable onRevoked;
        private long amount;
        private long movedAt;
        private volatile int leniency = 1;
        private boolean closed;

        private Claim(String client, Runnable onRevoked) {
            this.client = client;
            this.onRevoked = onRevoked;
        }

        /**
         * Notes that the client has made progress, and that this much now waits for it.
         *
         * @return false if the claim is gone
         */
        boolean hold(long wanted) {
            List<Runnable> callbacks = new ArrayList<>();
            boolean held;
            synchronized (Budget.this) {
                if (closed) {
                    return false;
                }
                if (wanted < amount) {
                    callbacks.add(onRelease);
                }
                resize(wanted);
                while (used > capacity && !revocable.isEmpty()) {
                    callbacks.add(revocable.iterator().next().revoke());
                }
                if (used > capacity && wanted > SMALL && used > wanted) {
                    callbacks.add(revoke());
                } else if (wanted > 0) {
                    movedAt = System.nanoTime();
                    revocable.add(this);
                }
                held = !closed;
            }
            callbacks.forEach(Runnable::run);
            return held;
        }

        /** Lets the client pause several times as long before it counts as stalled. */
        void trust() {
            leniency = TRUSTED_LENIENCY;
        }

        /** Keeps the claim from being taken back, because it now waits for the server. False if it is gone. */
        boolean pin() {
            synchronized (Budget.this) {
                revocable.remove(this);
                return !closed;
            }
        }

        void close() {
            synchronized (Budget.this) {
                closed = true;
                if (amount == 0) {
                    return;
                }
                resize(0);
            }
            onRelease.run();
        }

        private Runnable revoke() {
            closed = true;
            resize(0);
            return onRevoked;
        }

        private void resize(long wanted) {
            revocable.remove(this);
            used += wanted - amount;
            amount = wanted;
        }
    }
}

package dev.hotboard.board;

import dev.hotboard.plumbing.sql.Database;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Rising TSIDs that no other process can issue: 42 bits of time, 10 of node number and 12 of counter.
 *
 * <p>A lease is a span of one node's id times, and MySQL gives each span out once. So a process that is cut off or
 * paused, or whose clock is wrong, still issues only ids of its own.
 */
final class Ids {
    private static final long EPOCH = Instant.parse("2020-01-01T00:00:00Z").toEpochMilli();
    private static final int COUNTER_BITS = 12;
    private static final int NODE_BITS = 10;
    private static final Duration SPAN = Duration.ofMinutes(1);

    private record Lease(long node, long until) {}

    private final Database database;
    private final Clock clock;
    private Lease lease = new Lease(0, Long.MIN_VALUE);
    private long millis;
    private int counter;
    private volatile @Nullable RuntimeException lastFailure;

    Ids(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    long next() {
        RuntimeException failureBefore = lastFailure;
        synchronized (this) {
            advance();
            if (millis > lease.until()) {
                RuntimeException failure = lastFailure;
                // Callers that queued behind a failed attempt share its outcome, so that their timeouts do not add up.
                if (failure != null && !failure.equals(failureBefore)) {
                    throw new IllegalStateException("no ids could be leased", failure);
                }
                renew();
            }
            return ((millis - EPOCH) << (NODE_BITS + COUNTER_BITS)) | (lease.node() << COUNTER_BITS) | counter;
        }
    }

    private void advance() {
        long now = clock.millis();
        if (now > millis || ++counter == 1 << COUNTER_BITS) {
            millis = Math.max(now, millis + 1);
            counter = 0;
        }
    }

    private void renew() {
        try {
            while (!tryLease()) {
                millis = Math.max(millis, clock.millis());
            }
        } catch (RuntimeException failure) {
            lastFailure = failure;
            throw failure;
        }
    }

    /** False if another process took the same node first. */
    private boolean tryLease() {
        return database.run(sql -> {
            Lease oldest = sql.select("SELECT node, leased_until FROM hotboard_id_leases ORDER BY leased_until LIMIT 1")
                    .map((row, context) -> new Lease(row.getLong(1), row.getLong(2)))
                    .one();
            long from = Math.max(millis, oldest.until() + 1);
            Lease wanted = new Lease(oldest.node(), from + SPAN.toMillis());
            int taken = sql.execute(
                    "UPDATE hotboard_id_leases SET leased_until = ? WHERE node = ? AND leased_until = ?",
                    wanted.until(),
                    oldest.node(),
                    oldest.until());
            if (taken == 1) {
                lease = wanted;
                millis = from;
            }
            return taken == 1;
        });
    }
}

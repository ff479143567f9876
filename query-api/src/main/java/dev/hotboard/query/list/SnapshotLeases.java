package dev.hotboard.query.list;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.rules.Generation;
import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.exceptions.JedisDataException;

/**
 * Remembers each list's latest snapshot, so that requests share it with no round trip. A deep list that changes without
 * pause would need a new one for nearly every request, so its pages are shown from the last one for up to a second.
 */
final class SnapshotLeases {
    private static final Logger LOG = LoggerFactory.getLogger(SnapshotLeases.class);
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_REFUSALS = 10_000;
    private static final Duration PAUSE_AFTER_REFUSAL = Duration.ofSeconds(5);

    /** Each snapshot earns its list a pause, which keeps it to 40 KB a second. */
    private static final long PAUSE_NANOS_PER_BYTE = 25_000;

    private static final long LONGEST_PAUSE_NANOS = Duration.ofSeconds(1).toNanos();

    /** Pauses are taken only once this much of them is owed, so a burst of changes shows at once. */
    private static final long BURST_NANOS = Duration.ofSeconds(10).toNanos();

    /** @param snapshot null if the order could not be saved */
    record Saved(ListOrder order, @Nullable String snapshot) {}

    private record Key(Generation generation, ListRequest list) {}

    /** @param paidAt when the pauses that the list owes would be over, by {@link Ticker#read} */
    private record Lease(ListOrder order, String snapshot, long keptAt, long paidAt) {}

    private final SnapshotStore store;
    private final Counter refusals;
    private final Ticker ticker;
    private final Cache<Key, Lease> leases = Caffeine.newBuilder()
            .maximumWeight(MAX_BYTES)
            .weigher((Key key, Lease lease) -> lease.order().bytes()
                    + PageRenderer.BYTES_OF_AN_ID * key.list().scopes().size())
            .executor(Runnable::run)
            .build();
    private final Cache<String, Boolean> refused;
    private final AtomicBoolean warned = new AtomicBoolean();

    SnapshotLeases(SnapshotStore store, Counter refusals, Ticker ticker) {
        this.store = store;
        this.refusals = refusals;
        this.ticker = ticker;
        this.refused = Caffeine.newBuilder()
                .maximumSize(MAX_REFUSALS)
                .expireAfterWrite(PAUSE_AFTER_REFUSAL)
                .ticker(ticker)
                .executor(Runnable::run)
                .build();
    }

    /** The order to show a page from: the given one, or the list's last saved one while the list pauses. */
    Saved save(ListRequest list, ListOrder order, String client) {
        Key key = new Key(order.generation(), list);
        long now = ticker.read();
        Lease last = leases.getIfPresent(key);
        if (last != null
                && now - last.keptAt() < SnapshotStore.LEASE.toNanos()
                && (last.order().version() == order.version() || last.paidAt() - now > BURST_NANOS)) {
            return new Saved(last.order(), last.snapshot());
        }
        // There is no end to the sets of boards, so all of one client's count as one list.
        Optional<SnapshotStore.Kept> kept = keep(order, client, list.scopes().size() > 1 ? client : list.toString());
        kept.ifPresent(snapshot -> {
            long owed = last == null ? 0 : Math.max(0, last.paidAt() - now);
            long pause = Math.min(LONGEST_PAUSE_NANOS, snapshot.bytes() * PAUSE_NANOS_PER_BYTE);
            leases.put(key, new Lease(order, snapshot.id(), now, now + owed + pause));
        });
        return new Saved(order, kept.map(SnapshotStore.Kept::id).orElse(null));
    }

    /** For when Redis may have lost the snapshots. */
    void forget() {
        leases.invalidateAll();
    }

    private Optional<SnapshotStore.Kept> keep(ListOrder order, String client, String list) {
        String asker = client + " " + list;
        if (refused.getIfPresent(asker) != null) {
            refusals.increment();
            return Optional.empty();
        }
        String cause = "this minute's room for them is used up";
        try {
            Optional<SnapshotStore.Kept> kept = store.keep(order, client, list);
            if (kept.isPresent()) {
                return kept;
            }
        } catch (JedisDataException unwritable) {
            // A Redis that is full, or that denies these keys, can still serve the lists.
            cause = Causes.summary(unwritable);
        }
        if (!warned.getAndSet(true)) {
            LOG.warn(
                    "Some cursors follow the live order, because no snapshot can be saved under hotboard:cursor:*: {}",
                    cause);
        }
        refusals.increment();
        refused.put(asker, true);
        return Optional.empty();
    }
}

package dev.hotboard.query.cache;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotboard.query.cache.LeasedCache.Lease;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import redis.clients.jedis.exceptions.JedisException;

/** Values by id: from Redis where it has them, else from their source, which all waiting requests ask once. */
public final class Copies<V> {
    private static final Duration LEASE_POLL = Duration.ofMillis(10);
    private static final int REFRESH_BATCH = 200;

    private final CopyStore store;
    private final LeasedCache<V> cache;
    private final Function<Collection<String>, Map<String, V>> source;
    private final ReadCounters counters;

    /** Lets the threads that miss an id at the same time share one rebuild, and keeps nothing afterwards. */
    private final AsyncCache<String, V> rebuilds = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ZERO)
            .executor(Runnable::run)
            .buildAsync();

    Copies(
            CopyStore store,
            LeasedCache<V> cache,
            Function<Collection<String>, Map<String, V>> source,
            ReadCounters counters) {
        this.store = store;
        this.cache = cache;
        this.source = source;
        this.counters = counters;
    }

    public Optional<V> find(String id) {
        return Optional.ofNullable(findAll(List.of(id)).get(id));
    }

    public Map<String, V> findAll(List<String> ids) {
        Map<String, V> found = new HashMap<>();
        if (!ids.isEmpty() && !store.isBypassed()) {
            try {
                found.putAll(cache.read(ids));
                counters.hit().increment(found.size());
            } catch (JedisException failure) {
                store.failed(failure);
            }
        }
        if (found.size() < ids.size()) {
            found.putAll(rebuilds.getAll(without(ids, found.keySet()), missing -> rebuild(List.copyOf(missing)))
                    .join());
        }
        return found;
    }

    /** Reads again those of the ids that have a copy. Call it after their source has changed. */
    public void refresh(List<String> ids) {
        for (int from = 0; from < ids.size(); from += REFRESH_BATCH) {
            Lease lease = cache.leaseWanted(ids.subList(from, Math.min(ids.size(), from + REFRESH_BATCH)));
            if (!lease.ids().isEmpty()) {
                fill(lease, new HashMap<>());
                counters.refreshed().increment(lease.ids().size());
            }
        }
    }

    private Map<String, V> rebuild(List<String> ids) {
        Map<String, V> found = new HashMap<>();
        List<String> open = ids;
        long start = System.nanoTime();
        try {
            while (!store.isBypassed()
                    && System.nanoTime() - start < store.patience().toNanos()) {
                Lease lease = cache.leaseMissing(open);
                if (lease.ids().isEmpty()) {
                    found.putAll(cache.read(open));
                } else {
                    counters.rebuilt().increment(lease.ids().size());
                    open = without(open, lease.ids());
                    fill(lease, found);
                }
                open = without(open, found.keySet());
                if (open.isEmpty()) {
                    return found;
                }
                LockSupport.parkNanos(LEASE_POLL.toNanos());
            }
        } catch (JedisException failure) {
            store.failed(failure);
        }
        if (!open.isEmpty()) {
            counters.bypassed().increment(open.size());
            found.putAll(source.apply(open));
        }
        return found;
    }

    /** Ends the lease even if the source fails, so that nobody waits for it and no outdated copy stays. */
    private void fill(Lease lease, Map<String, V> found) {
        try {
            found.putAll(source.apply(lease.ids()));
        } catch (RuntimeException failure) {
            try {
                cache.store(lease, Map.of());
            } catch (JedisException alsoDown) {
                failure.addSuppressed(alsoDown);
            }
            throw failure;
        }
        cache.store(lease, found);
    }

    private static List<String> without(List<String> ids, Collection<String> others) {
        return ids.stream().filter(id -> !others.contains(id)).toList();
    }
}

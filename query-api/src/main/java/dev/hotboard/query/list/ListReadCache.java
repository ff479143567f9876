package dev.hotboard.query.list;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotboard.projection.ListChanges;
import dev.hotboard.projection.ListReader;
import dev.hotboard.ranking.ListId;
import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Lets requests share a read of Redis until the list is announced as changed, and never for long after it has ended. That
 * limit covers all that announcements can miss: a silent connection, a wipe, an outage.
 */
final class ListReadCache implements ListChanges.Listener {
    private static final int MAX_LISTS = 512;

    private final ListReader reader;
    private final Counter roundTrips;

    private final AsyncCache<ListId, VersionedList> reads;

    ListReadCache(ListReader reader, Duration reuse, Counter roundTrips) {
        this.reader = reader;
        this.roundTrips = roundTrips;
        this.reads = Caffeine.newBuilder()
                .expireAfterWrite(reuse)
                .maximumSize(MAX_LISTS)
                .executor(Runnable::run)
                .buildAsync();
    }

    VersionedList read(ListId list) {
        // A bulk load runs outside the cache's locks, so an announcement drops a read under way without waiting for it.
        return requireNonNull(reads.getAll(List.of(list), missing -> Map.of(list, load(list)))
                .join()
                .get(list));
    }

    private VersionedList load(ListId list) {
        roundTrips.increment();
        return VersionedList.of(reader.read(list));
    }

    @Override
    public void changed(ListId list) {
        reads.synchronous().invalidate(list);
    }

    @Override
    public void anyChanged() {
        reads.synchronous().invalidateAll();
    }
}

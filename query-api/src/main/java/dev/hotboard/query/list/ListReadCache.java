package dev.hotboard.query.list;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotboard.lists.ListKey;
import dev.hotboard.projection.ListChanges;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.Generation;
import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Lets requests share a read of Redis until the list is announced as changed, and never for long after it has ended. That
 * limit covers all that announcements can miss: a silent connection, a wipe, an outage. A list that is read again
 * unchanged is not decoded again.
 */
final class ListReadCache implements ListChanges.Observer {
    private static final int MAX_BYTES_EACH = 16 << 20;

    private record Key(long generation, ListRequest list) {}

    private final ServedRankings rankings;
    private final Counter roundTrips;
    private final AsyncCache<Key, ListOrder> singles;
    private final AsyncCache<Key, ListOrder> unions;
    private final Cache<Key, ListOrder> decoded = bounded().build();

    ListReadCache(ServedRankings rankings, Duration reuse, Counter roundTrips) {
        this.rankings = rankings;
        this.roundTrips = roundTrips;
        this.singles = bounded().expireAfterWrite(reuse).buildAsync();
        this.unions = bounded().expireAfterWrite(reuse).buildAsync();
    }

    /** Nothing if the generation is served no more, or Redis is not filled. */
    Optional<ListOrder> read(Generation generation, ListRequest list) {
        Key key = new Key(generation.version(), list);
        // A bulk load runs outside the cache's locks, so an announcement drops a read under way without waiting for it.
        return Optional.ofNullable((list.scopes().size() == 1 ? singles : unions)
                .getAll(List.of(key), missing -> load(generation, key))
                .join()
                .get(key));
    }

    ListOrder decode(ServedList list) {
        Key key = new Key(list.generation().version(), list.request());
        long version = list.version();
        ListOrder known = decoded.getIfPresent(key);
        if (known == null || known.version() != version || !known.generation().equals(list.generation())) {
            known = ListOrder.of(list, version, rankings);
            decoded.put(key, known);
        }
        return known;
    }

    private Map<Key, ListOrder> load(Generation generation, Key key) {
        roundTrips.increment();
        return rankings.lists(generation, List.of(key.list()))
                .map(lists -> Map.of(key, decode(lists.get(0))))
                .orElse(Map.of());
    }

    @Override
    public void changed(ListKey list) {
        singles.synchronous()
                .invalidate(new Key(
                        list.generation(), new ListRequest(list.ranking(), list.period(), List.of(list.scope()))));
        if (list.scope().by() == Dimension.BOARD && !unions.asMap().isEmpty()) {
            unions.synchronous().invalidateAll();
        }
    }

    @Override
    public void anyChanged() {
        singles.synchronous().invalidateAll();
        unions.synchronous().invalidateAll();
    }

    private static Caffeine<Key, ListOrder> bounded() {
        return Caffeine.newBuilder()
                .maximumWeight(MAX_BYTES_EACH)
                .weigher((Key key, ListOrder order) -> order.bytes()
                        + PageRenderer.BYTES_OF_AN_ID * key.list().scopes().size())
                .executor(Runnable::run);
    }
}

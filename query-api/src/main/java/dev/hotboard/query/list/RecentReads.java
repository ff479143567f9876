package dev.hotboard.query.list;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotboard.projection.ListChanges;
import dev.hotboard.projection.ListReader;
import dev.hotboard.ranking.ListId;
import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/**
 * Lets requests share a read of Redis until the list is announced as changed, and never for longer than a moment. That
 * limit covers all that announcements can miss: a silent connection, a wipe, an outage.
 */
final class RecentReads implements ListChanges.Listener {
    private static final int MAX_LISTS = 512;

    private final ListReader reader;
    private final Counter roundTrips;

    /** A read enters before it begins, so that an announcement also removes one that is still under way. */
    private final Cache<ListId, CompletableFuture<Reading>> reads;

    RecentReads(ListReader reader, Duration reuse, Counter roundTrips) {
        this.reader = reader;
        this.roundTrips = roundTrips;
        this.reads = Caffeine.newBuilder()
                .expireAfterWrite(reuse)
                .maximumSize(MAX_LISTS)
                .executor(Runnable::run)
                .build();
    }

    Reading read(ListId list) {
        CompletableFuture<Reading> own = new CompletableFuture<>();
        CompletableFuture<Reading> shared = reads.asMap().putIfAbsent(list, own);
        if (shared == null) {
            shared = own;
            try {
                roundTrips.increment();
                own.complete(Reading.of(reader.read(list)));
            } catch (RuntimeException | Error failure) {
                reads.asMap().remove(list, own);
                own.completeExceptionally(failure);
            }
        }
        return shared.join();
    }

    @Override
    public void changed(ListId list) {
        reads.invalidate(list);
    }

    @Override
    public void anyChanged() {
        reads.invalidateAll();
    }
}

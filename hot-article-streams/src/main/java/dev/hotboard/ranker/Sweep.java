package dev.hotboard.ranker;

import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Once a day, removes the lists and sums that have expired, and the history that is kept no more. Starting over is harmless. */
final class Sweep implements Chore {
    private final PartitionStores stores;
    private final Generations generations;
    private final Supplier<HistoryLimit> history;
    private byte @Nullable [] listsFrom = StoreRow.NO_BYTES;
    private byte @Nullable [] articlesFrom = StoreRow.NO_BYTES;

    Sweep(PartitionStores stores, Generations generations, Supplier<HistoryLimit> history) {
        this.stores = stores;
        this.generations = generations;
        this.history = history;
    }

    @Override
    public boolean step(Instant now) {
        long today = ArticleStore.dayOf(now.toEpochMilli());
        if (generations.sweptDay() == today) {
            return false;
        }
        long keptFrom = history.get().rememberedFrom(now);
        ReleasedStores released = stores.released();
        if (listsFrom != null) {
            listsFrom = stores.lists().expireSome(listsFrom, now.toEpochMilli());
        } else if (articlesFrom != null) {
            articlesFrom = new ArticleUpdate(stores, generations, now)
                    .walk(articlesFrom, article -> article.expire(now, keptFrom))
                    .next();
        } else if (released == null || !released.forgetSomeBefore(keptFrom)) {
            generations.noteSwept(today);
            listsFrom = StoreRow.NO_BYTES;
            articlesFrom = StoreRow.NO_BYTES;
        }
        return true;
    }
}

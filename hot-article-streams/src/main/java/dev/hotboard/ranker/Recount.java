package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Counts the history under a new generation, by a walk through the articles. Nobody reads its lists yet, and nearly each step
 * changes them all, so they stay open between steps. The stored progress moves only when they are saved.
 */
final class Recount implements Chore {
    private final PartitionStores stores;
    private final Generations generations;
    private @Nullable CountedGeneration walking;
    private byte[] from = StoreRow.NO_BYTES;

    Recount(PartitionStores stores, Generations generations) {
        this.stores = stores;
        this.generations = generations;
    }

    @Override
    public boolean step(Instant now) {
        for (CountedGeneration generation : generations.all()) {
            if (generation.uncountedFrom != null) {
                walk(generation, now);
                return true;
            }
            if (!generation.isReady
                    && stores.shortLists().all().stream()
                            .noneMatch(list -> list.generation() == generation.version())) {
                generation.isReady = true;
                return true;
            }
        }
        return false;
    }

    private void walk(CountedGeneration generation, Instant now) {
        UnsavedLists unsaved = stores.lists().unsaved();
        if (!generation.equals(walking)) {
            unsaved.keepOnly(generation.version());
            walking = generation;
            from = requireNonNull(generation.uncountedFrom);
        }
        ArticleUpdate.Walked walked = new ArticleUpdate(stores, generations, now).recount(from, generation);
        generation.articlesCounted += walked.articles();
        byte[] next = walked.next();
        if (next == null || unsaved.isFull()) {
            stores.lists().save(unsaved.takeAll(), ListStore.NO_CAUSE);
            generation.uncountedFrom = next;
        }
        from = next == null ? from : next;
    }
}

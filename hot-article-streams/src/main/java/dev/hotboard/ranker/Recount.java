package dev.hotboard.ranker;

import java.time.Instant;

/** Counts the history under a new generation. Opening an article does that, so this only has to open each once. */
record Recount(PartitionStores stores, Generations generations) implements Chore {
    private static final int ARTICLES_PER_STEP = 4 * ArticleUpdate.BATCH;

    @Override
    public boolean step(Instant now) {
        for (CountedGeneration generation : generations.all()) {
            byte[] from = generation.uncountedFrom;
            if (from != null) {
                ArticleStore.IdPage page = stores.articles().all(from, ARTICLES_PER_STEP);
                new ArticleUpdate(stores, generations, now).apply(page.ids(), article -> {});
                generation.uncountedFrom = page.next();
                generation.articlesCounted += page.ids().size();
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
}

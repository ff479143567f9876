package dev.hotboard.ranker;

import java.time.Instant;

/** Counts the history under a new generation. A walk through the articles does that by opening each. */
record Recount(PartitionStores stores, Generations generations) implements Chore {
    @Override
    public boolean step(Instant now) {
        for (CountedGeneration generation : generations.all()) {
            byte[] from = generation.uncountedFrom;
            if (from != null) {
                ArticleUpdate.Walked walked = new ArticleUpdate(stores, generations, now).walk(from, article -> {});
                generation.uncountedFrom = walked.next();
                generation.articlesCounted += walked.articles();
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

package dev.hotboard.ranker;

import dev.hotboard.history.ArticleRecord;
import dev.hotboard.history.Formats;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.rules.CountingTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Changes some articles and brings all that follows from them up to date. Every write to an article goes through here. */
final class ArticleUpdate {
    /** So few articles are open at a time that they die young. */
    static final int BATCH = 500;

    private final PartitionStores stores;
    private final Instant now;
    private final Supplier<OpeningBalance.Origin> origin;
    private final Map<CountedGeneration, CountingTime> times = new LinkedHashMap<>();
    private final ListUpdate lists;

    ArticleUpdate(PartitionStores stores, Generations generations, Instant now) {
        this.stores = stores;
        this.now = now;
        this.origin = generations::origin;
        this.lists = new ListUpdate(stores.lists(), now);
        generations
                .all()
                .forEach(generation ->
                        times.put(generation, new CountingTime(generation.rules(), now, generation.asOf)));
    }

    /** @param articleIds distinct, and best sorted, since RocksDB reads and writes sorted keys several times faster */
    void apply(List<String> articleIds, Consumer<OpenArticle> change, LongSupplier causedAt) {
        for (int from = 0; from < articleIds.size(); from += BATCH) {
            applyToBatch(articleIds.subList(from, Math.min(from + BATCH, articleIds.size())), change, causedAt);
        }
        lists.save(causedAt.getAsLong());
        stores.departures().flush();
    }

    void apply(List<String> articleIds, Consumer<OpenArticle> change) {
        apply(articleIds, change, () -> ListStore.NO_CAUSE);
    }

    private void applyToBatch(List<String> articleIds, Consumer<OpenArticle> change, LongSupplier causedAt) {
        List<byte @Nullable []> stored = stores.articles().getAll(articleIds);
        List<OpenArticle> changed = new ArrayList<>(articleIds.size());
        for (int i = 0; i < articleIds.size(); i++) {
            byte[] value = stored.get(i);
            ArticleRecord row = value == null ? ArticleRecord.UNKNOWN : ArticleRecord.read(value, origin);
            OpenArticle article = new OpenArticle(
                    articleIds.get(i), row, value != null && !Formats.isReleased(value), stores.pages(), times, now);
            change.accept(article);
            if (article.hasChanged()) {
                changed.add(article);
            }
        }
        stores.pages().flush();
        // Before the lists, which take an article's text from the store.
        stores.articles().write(changed);
        for (OpenArticle article : changed) {
            for (ArticleTally tally : article.tallies()) {
                stores.departures()
                        .add(
                                tally.generation().version(),
                                article.id(),
                                tally.counter().departures());
            }
            lists.follow(article);
            lists.saveIfLarge(causedAt.getAsLong());
        }
    }
}

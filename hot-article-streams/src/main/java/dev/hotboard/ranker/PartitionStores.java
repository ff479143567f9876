package dev.hotboard.ranker;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One partition's stores.
 *
 * @param schedule what remains to be done: departures, refills, and how far each generation has come
 * @param released null unless the first release had run here
 */
record PartitionStores(
        ArticleStore articles,
        PageStore pages,
        ListStore lists,
        LoggedStore schedule,
        DepartureStore departures,
        ShortLists shortLists,
        @Nullable ReleasedStores released) {
    static final String SCHEDULE = "schedule";

    /** @param openListBytes the heap that lists may take while they are changed */
    static PartitionStores open(Function<String, LoggedStore> stores, boolean hasReleased, long openListBytes) {
        ArticleStore articles = new ArticleStore(stores.apply(ArticleStore.STORE));
        LoggedStore schedule = stores.apply(SCHEDULE);
        ShortLists shortLists = new ShortLists(schedule);
        return new PartitionStores(
                articles,
                new PageStore(stores.apply(PageStore.STORE)),
                new ListStore(stores.apply(ListStore.STORE), articles, shortLists, openListBytes),
                schedule,
                new DepartureStore(schedule),
                shortLists,
                hasReleased
                        ? new ReleasedStores(stores.apply(ReleasedStores.IDS), stores.apply(ReleasedStores.INDEX))
                        : null);
    }
}

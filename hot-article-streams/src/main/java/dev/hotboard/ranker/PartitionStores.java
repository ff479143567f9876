package dev.hotboard.ranker;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One partition's stores.
 *
 * @param schedule what remains to be done: departures, refills, exclusions and how far each generation has come;
 *     and the index of users
 * @param released null unless the first release had run here
 */
record PartitionStores(
        ArticleStore articles,
        PageStore pages,
        ListStore lists,
        LoggedStore schedule,
        DepartureStore departures,
        ShortLists shortLists,
        UserStatuses users,
        UserIndex userIndex,
        Directories directories,
        @Nullable ReleasedStores released) {
    static final String SCHEDULE = "schedule";

    /**
     * @param openListBytes the heap that lists may take during a write
     * @param unsavedListBytes the heap that they may take between the steps of a recount
     */
    static PartitionStores open(
            Function<String, LoggedStore> stores, boolean hasReleased, long openListBytes, long unsavedListBytes) {
        ArticleStore articles = new ArticleStore(stores.apply(ArticleStore.STORE));
        LoggedStore schedule = stores.apply(SCHEDULE);
        ShortLists shortLists = new ShortLists(schedule);
        return new PartitionStores(
                articles,
                new PageStore(stores.apply(PageStore.STORE)),
                new ListStore(
                        stores.apply(ListStore.STORE),
                        articles,
                        shortLists,
                        new UnsavedLists(unsavedListBytes),
                        openListBytes),
                schedule,
                new DepartureStore(schedule),
                shortLists,
                new UserStatuses(stores.apply(ArticleStore.STORE), schedule),
                new UserIndex(schedule),
                new Directories(stores.apply(ArticleStore.STORE)),
                hasReleased
                        ? new ReleasedStores(stores.apply(ReleasedStores.IDS), stores.apply(ReleasedStores.INDEX))
                        : null);
    }
}

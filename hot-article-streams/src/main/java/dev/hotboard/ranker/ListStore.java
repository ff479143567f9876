package dev.hotboard.ranker;

import dev.hotboard.history.ArticleSummary;
import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.ListRow;
import dev.hotboard.lists.PublicRows;
import dev.hotboard.lists.StoredTop;
import dev.hotboard.lists.TopList;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.Scorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A partition's part of every list, and the texts that they show. The store's changelog is what the sink copies to Redis. */
final class ListStore {
    static final String STORE = "lists";

    static final long NO_CAUSE = 0;

    private static final int LISTS_AT_ONCE = 20;

    private final LoggedStore store;
    private final ArticleStore articles;
    private final ShortLists shortLists;
    private final UnsavedLists unsaved;
    private final long heapLimit;

    /** @param heapLimit what open lists may take at a time */
    ListStore(LoggedStore store, ArticleStore articles, ShortLists shortLists, UnsavedLists unsaved, long heapLimit) {
        this.unsaved = unsaved;
        this.store = store;
        this.articles = articles;
        this.shortLists = shortLists;
        this.heapLimit = heapLimit;
    }

    LoggedStore store() {
        return store;
    }

    UnsavedLists unsaved() {
        return unsaved;
    }

    long heapLimit() {
        return heapLimit;
    }

    OpenList open(CountedGeneration generation, Scorer scorer, ListKey key) {
        OpenList kept = unsaved.take(key);
        if (kept != null) {
            return kept;
        }
        byte[] stored = store.table().get(ListRow.TOP.key(key));
        return new OpenList(
                key,
                scorer,
                stored == null
                        ? new TopList(scorer.rule(), key.scope(), generation.asOf)
                        : TopList.read(scorer.rule(), key.scope(), stored));
    }

    void save(Collection<OpenList> lists, long causedAt) {
        // Texts first, so that Redis has them when a list names their articles.
        Set<String> changed = new HashSet<>();
        for (OpenList list : lists) {
            list.top().held().stream()
                    .filter(entry -> !entry.wasStored())
                    .forEach(entry -> changed.add(entry.articleId()));
        }
        addCards(changed.stream().sorted().toList());
        List<Map.Entry<byte[], OpenList>> inOrder = lists.stream()
                .map(list -> Map.entry(ListRow.TOP.key(list.key()), list))
                .sorted(Map.Entry.comparingByKey(Arrays::compareUnsigned))
                .toList();
        List<StoreRow> rows = new ArrayList<>();
        for (Map.Entry<byte[], OpenList> next : inOrder) {
            // A rescan replaces whatever a recount still holds of its lists.
            unsaved.take(next.getValue().key());
            addRows(rows, next.getKey(), next.getValue(), causedAt);
            if (next.getValue().top().needsRefill()) {
                shortLists.add(next.getValue().key());
            }
            if (rows.size() >= LISTS_AT_ONCE) {
                store.write(rows);
                rows.clear();
            }
        }
        store.write(rows);
    }

    /** Rewrites the text of an article that has been in a list, or removes it if no list may show it any more. */
    void refreshCard(OpenArticle article) {
        byte[] key = ListRow.CARD.key(article.id());
        String board = article.facts().visibleBoard();
        boolean isShown = board != null
                && article.tallies().stream()
                        .anyMatch(tally -> tally.generation().rules().ranksBoard(board));
        if (store.table().get(key) != null) {
            store.write(List.of(
                    isShown ? new StoreRow(key, ArticleCard.of(article.facts()).toBytes()) : StoreRow.deletion(key)));
        }
    }

    /** Removes the expired ones among some lists from a key on, and returns the key to go on from, or null at the end. */
    byte @Nullable [] expireSome(byte[] from, long now) {
        List<StoreRow> page = store.table().scan(from, ListRow.CARD.key(""), LISTS_AT_ONCE);
        store.write(page.stream()
                .filter(row -> new StoredTop(row.value()).expiresAt() <= now)
                .map(row -> StoreRow.deletion(row.key()))
                .toList());
        return page.isEmpty()
                ? null
                : RocksTable.after(page.get(page.size() - 1).key());
    }

    private void addRows(List<StoreRow> rows, byte[] key, OpenList list, long causedAt) {
        boolean isBlank = list.top().isBlank();
        if (isBlank && store.table().get(key) == null) {
            return;
        }
        long expiresAt = list.scorer().expiryOf(list.key().period());
        rows.add(new StoreRow(key, isBlank ? null : list.top().toBytes(expiresAt, causedAt)));
        if (PublicRows.existFor(list.key(), list.scorer().rule())) {
            byte[] lines = PublicRows.write(list.scorer(), list.top().top());
            rows.add(new StoreRow(
                    ListRow.PUBLIC_ROWS.key(list.key()),
                    isBlank
                            ? null
                            : StoredTop.writer(expiresAt, NO_CAUSE, lines).toArray()));
        }
    }

    private void addCards(List<String> articleIds) {
        for (int from = 0; from < articleIds.size(); from += ArticleUpdate.BATCH) {
            List<String> some = articleIds.subList(from, Math.min(from + ArticleUpdate.BATCH, articleIds.size()));
            List<byte @Nullable []> cards =
                    store.table().getAll(some.stream().map(ListRow.CARD::key).toList());
            List<String> lacking = IntStream.range(0, some.size())
                    .filter(i -> cards.get(i) == null)
                    .mapToObj(some::get)
                    .toList();
            List<ArticleSummary> summaries = articles.summariesOf(lacking);
            store.write(IntStream.range(0, lacking.size())
                    // A list that has expired while it was open hears of no hiding.
                    .filter(i -> summaries.get(i).facts().visibleBoard() != null)
                    .mapToObj(i -> new StoreRow(
                            ListRow.CARD.key(lacking.get(i)),
                            ArticleCard.of(summaries.get(i).facts()).toBytes()))
                    .toList());
        }
    }
}

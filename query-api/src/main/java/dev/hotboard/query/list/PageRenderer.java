package dev.hotboard.query.list;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.rules.SiteRules;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Renders a page once for each version of its list. One whose scores fade is rendered anew, from the same texts. */
final class PageRenderer {
    /** About the most memory that one id of a filter takes. */
    static final int BYTES_OF_AN_ID = 256;

    private static final int MAX_BYTES = 16 << 20;
    private static final int BYTES_AROUND_A_PAGE = 1_024;

    private record Key(Generation generation, RankingQuery query, boolean hasCursor) {}

    private record Page(long version, @Nullable Cursor next, Map<String, ArticleCard> cards, RenderedList list) {}

    private final ServedRankings rankings;
    private final SnapshotLeases snapshots;
    private final Cache<Key, Page> pages = Caffeine.newBuilder()
            .maximumWeight(MAX_BYTES)
            .weigher(PageRenderer::bytesOf)
            .executor(Runnable::run)
            .build();

    PageRenderer(ServedRankings rankings, SnapshotLeases snapshots) {
        this.rankings = rankings;
        this.snapshots = snapshots;
    }

    /**
     * @param query with its date filled in
     * @param client who is charged for a snapshot; null if no cursor is needed
     */
    RenderedList render(RankingQuery query, ListOrder order, @Nullable String client, Instant now) {
        ListOrder.Slice slice = slice(query, order, now);
        if (client == null || !slice.hasNext()) {
            return render(query, order, slice, null, now);
        }
        SiteRules rules = order.generation().rules();
        SnapshotLeases.Saved saved = snapshots.save(query.listIn(rules), order, client);
        if (saved.order().version() != order.version()) {
            slice = slice(query, saved.order(), now);
        }
        int nextRank = query.page() * query.pageSize(rules) + 1;
        Cursor next =
                new Cursor(saved.snapshot(), query.date(), order.fades() ? now : Instant.EPOCH, slice.next(), nextRank);
        return render(query, saved.order(), slice, slice.hasNext() ? next : null, now);
    }

    private RenderedList render(
            RankingQuery query, ListOrder order, ListOrder.Slice slice, @Nullable Cursor next, Instant now) {
        Key key = new Key(order.generation(), query, next != null);
        Page known = pages.getIfPresent(key);
        Map<String, ArticleCard> cards;
        if (known == null
                || known.version() != order.version()
                || known.cards().size() != slice.entries().size()) {
            known = null;
            cards = cardsOf(order, slice);
        } else if (!order.fades() && Objects.equals(known.next(), next)) {
            return known.list();
        } else {
            cards = known.cards();
        }
        int firstRank = skipped(query, order) + 1;
        List<ListedArticle> lines = new ArrayList<>();
        for (ListEntry entry : slice.entries()) {
            ArticleCard card = cards.get(entry.articleId());
            if (card != null) {
                lines.add(order.scorer().describe(firstRank + lines.size(), entry, card, now));
            }
        }
        RenderedList list = new RenderedList(query, order, lines, next, now);
        // A page that lacks a text has met a newer state than its list's. Its list may come back, and it must not.
        if (lines.size() == slice.entries().size() && (known == null || !order.fades())) {
            pages.put(key, new Page(order.version(), next, cards, list));
        }
        return list;
    }

    private Map<String, ArticleCard> cardsOf(ListOrder order, ListOrder.Slice slice) {
        Map<String, ArticleCard> own = order.ownCards();
        if (own == null) {
            return rankings.cards(slice.ids());
        }
        Map<String, ArticleCard> cards = new HashMap<>(own);
        cards.keySet().retainAll(Set.copyOf(slice.ids()));
        return cards;
    }

    private static ListOrder.Slice slice(RankingQuery query, ListOrder order, Instant now) {
        LocalDate date = query.date();
        if (date != null
                && now.toEpochMilli()
                        >= order.scorer().expiryOf(order.scorer().rule().periodOf(date))) {
            return ListOrder.Slice.EMPTY;
        }
        return order.slice(
                query.filter(),
                0,
                skipped(query, order),
                query.pageSize(order.generation().rules()),
                now);
    }

    private static int skipped(RankingQuery query, ListOrder order) {
        return (query.page() - 1) * query.pageSize(order.generation().rules());
    }

    private static int bytesOf(Key key, Page page) {
        ListFilter filter = key.query().filter();
        return BYTES_AROUND_A_PAGE
                + BYTES_OF_AN_ID * (filter.scopes().size() + filter.notBoards().size())
                + ListOrder.bytesOf(page.cards())
                + page.list().size();
    }
}

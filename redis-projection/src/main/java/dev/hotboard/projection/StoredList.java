package dev.hotboard.projection;

import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.ListedArticle;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A list of a built-in ranking as Redis held it at one moment. Immutable.
 *
 * @deprecated It knows only the four built-in rankings. The HTTP API serves all of a site's.
 */
@Deprecated
public final class StoredList {
    private final ListId id;
    private final @Nullable ServedList list;
    private final List<ListEntry> order;
    private final Map<String, ArticleCard> cards;

    private StoredList(ListId id, @Nullable ServedList list, List<ListEntry> order, Map<String, ArticleCard> cards) {
        this.id = id;
        this.list = list;
        this.order = order;
        this.cards = cards;
    }

    static StoredList of(ListId id, ServedList list, ServedRankings served) {
        List<ListEntry> order = list.order();
        return new StoredList(id, list, order, served.cardsOf(list, order));
    }

    static StoredList notFilled(ListId id) {
        return new StoredList(id, null, List.of(), Map.of());
    }

    public ListId id() {
        return id;
    }

    /** False while Redis is new or wiped and no ranker has finished filling it. The entries then mean nothing. */
    public boolean isFilled() {
        return list != null;
    }

    /** See {@link ServedList#version}. */
    public long version() {
        return list == null ? 0 : list.version();
    }

    /** The entries as of that instant: none if the list has expired, and in {@code trending} those above the cut. */
    public List<Entry> entries(Instant now) {
        return list == null
                ? List.of()
                : ServedRankings.describe(list.scorer(), list.entries(order, now), cards, 1, now).stream()
                        .map(ListedArticle::asEntry)
                        .toList();
    }
}

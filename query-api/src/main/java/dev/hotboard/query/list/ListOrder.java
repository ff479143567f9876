package dev.hotboard.query.list;

import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Scorer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One version of a whole list, decoded. Immutable.
 *
 * @param asOf null unless it depends on the minute
 * @param version that of the stored list
 * @param entries best first; under a half-life, also those that have faded out
 * @param ownCards the texts, if the list holds them itself as the first release's did
 */
record ListOrder(
        Generation generation,
        Scorer scorer,
        @Nullable Instant asOf,
        long version,
        List<ListEntry> entries,
        @Nullable Map<String, ArticleCard> ownCards) {
    private static final int BYTES_AROUND_AN_ORDER = 1_024;
    private static final int BYTES_AROUND_AN_ENTRY = 256;
    private static final int BYTES_AROUND_A_CARD = 256;

    /** @param next the position of the entry that follows; {@link #END} if none does */
    record Slice(List<ListEntry> entries, int next) {
        static final int END = -1;
        static final Slice EMPTY = new Slice(List.of(), END);

        boolean hasNext() {
            return next != END;
        }

        List<String> ids() {
            return entries.stream().map(ListEntry::articleId).toList();
        }
    }

    static ListOrder of(ServedList list, long version, ServedRankings rankings) {
        Scorer scorer = list.scorer();
        // Only under a half-life does the time matter.
        List<ListEntry> entries = list.order().stream()
                .filter(entry -> scorer.rule().halfLife() != null || scorer.qualifies(entry, 0))
                .toList();
        boolean isReleased = list.generation().version() == Generation.RELEASED;
        return new ListOrder(
                list.generation(),
                scorer,
                list.asOf(),
                version,
                entries,
                isReleased ? rankings.cardsOf(list, entries) : null);
    }

    /** Whether its scores change from one request to the next. */
    boolean fades() {
        return scorer.rule().halfLife() != null;
    }

    /** From a position on, the entries that the filter admits at that time: up to so many, after some that are skipped. */
    Slice slice(ListFilter filter, int from, int skipped, int limit, Instant at) {
        List<ListEntry> taken = new ArrayList<>();
        int admitted = 0;
        for (int position = from; position < entries.size(); position++) {
            ListEntry entry = entries.get(position);
            if (fades() && !scorer.qualifies(entry, at.toEpochMilli())) {
                break;
            }
            if (filter.admits(entry) && admitted++ >= skipped) {
                if (taken.size() == limit) {
                    return new Slice(taken, position);
                }
                taken.add(entry);
            }
        }
        return new Slice(taken, Slice.END);
    }

    /** About how much memory it takes. */
    int bytes() {
        int bytes = BYTES_AROUND_AN_ORDER + (ownCards == null ? 0 : bytesOf(ownCards));
        for (ListEntry entry : entries) {
            int characters = entry.articleId().length() + entry.boardId().length() + lengthOf(entry.writerId());
            bytes += BYTES_AROUND_AN_ENTRY
                    + Character.BYTES * characters
                    + Long.BYTES * scorer.signals().size();
        }
        return bytes;
    }

    static int bytesOf(Map<String, ArticleCard> cards) {
        return cards.values().stream()
                .mapToInt(card -> BYTES_AROUND_A_CARD
                        + Character.BYTES
                                * (card.title().length()
                                        + lengthOf(card.url())
                                        + card.tags().stream()
                                                .mapToInt(String::length)
                                                .sum()))
                .sum();
    }

    private static int lengthOf(@Nullable String text) {
        return text == null ? 0 : text.length();
    }
}

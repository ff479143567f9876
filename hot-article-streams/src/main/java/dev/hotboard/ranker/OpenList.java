package dev.hotboard.ranker;

import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.TopList;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Scorer;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A partition's part of one list, while it is being changed. */
final class OpenList {
    private static final int HEAP_PER_LIST = 500;
    private static final int HEAP_PER_ENTRY = 300;

    /** Readers' clocks may be behind this one, so a fading article stays a little past the time at which it is cut. */
    private static final long CLOCK_MARGIN_MILLIS = Duration.ofMinutes(5).toMillis();

    private final ListKey key;
    private final Scorer scorer;
    private final TopList top;
    private final Set<String> entered = new HashSet<>();

    OpenList(ListKey key, Scorer scorer, TopList top) {
        this.key = key;
        this.scorer = scorer;
        this.top = top;
    }

    /** Whether a list would hold the entry if it had room. */
    static boolean holds(Scorer scorer, ListEntry entry, long now) {
        return scorer.mayQualify(entry, now - CLOCK_MARGIN_MILLIS);
    }

    /** The most that a list of this ranking usually takes. */
    static long heapBytesOfFull(Scorer scorer) {
        return HEAP_PER_LIST + HEAP_PER_ENTRY * (2L * scorer.rule().size() + 20);
    }

    /** Takes note of how an article stands, with null if it is outside. Returns by how much the heap has grown. */
    long put(String articleId, @Nullable ListEntry entry, long now) {
        long before = heapBytes();
        boolean wasHeld = top.articleIds().contains(articleId);
        ListEntry aged = entry == null ? null : scorer.aged(entry, top.asOf());
        if (wasHeld || (aged != null && top.isAboveFloor(aged))) {
            top.put(articleId, aged != null && holds(scorer, aged, now) ? aged : null);
            if (!wasHeld && top.articleIds().contains(articleId)) {
                entered.add(articleId);
            }
            if (entered.size() > 2 * top.articleIds().size()) {
                entered.retainAll(top.articleIds());
            }
        }
        return heapBytes() - before;
    }

    ListKey key() {
        return key;
    }

    Scorer scorer() {
        return scorer;
    }

    TopList top() {
        return top;
    }

    boolean hasChanged() {
        return top.hasChanged();
    }

    /** The articles that it holds and did not when it was opened. */
    Set<String> entered() {
        entered.retainAll(top.articleIds());
        return entered;
    }

    long heapBytes() {
        return HEAP_PER_LIST + (long) HEAP_PER_ENTRY * top.articleIds().size();
    }
}

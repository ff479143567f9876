package dev.hotboard.ranker;

import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.TopList;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Scorer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A partition's part of one list, while it is being changed. */
final class OpenList {
    private static final int HEAP_PER_LIST = 500;
    private static final int HEAP_PER_ENTRY = 240;

    /** Readers' clocks may be behind this one, so a fading article stays a little past the time at which it is cut. */
    private static final long CLOCK_MARGIN_MILLIS = Duration.ofMinutes(5).toMillis();

    private final ListKey key;
    private final Scorer scorer;
    private final TopList top;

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
        ListEntry aged = entry == null ? null : scorer.aged(entry, top.asOf());
        top.put(articleId, aged != null && top.isAboveFloor(aged) && holds(scorer, aged, now) ? aged : null);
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

    long heapBytes() {
        return HEAP_PER_LIST + (long) HEAP_PER_ENTRY * top.held().size();
    }
}

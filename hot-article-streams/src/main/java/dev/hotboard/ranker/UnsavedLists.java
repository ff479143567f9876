package dev.hotboard.ranker;

import dev.hotboard.lists.ListKey;
import dev.hotboard.rules.Generation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lists that a {@link Recount} has changed and keeps open. Any other write takes them from here, and saves them. */
final class UnsavedLists {
    private final long heapLimit;
    private final Map<ListKey, OpenList> lists = new HashMap<>();
    private long generation = Generation.RELEASED;
    private long heapBytes;

    UnsavedLists(long heapLimit) {
        this.heapLimit = heapLimit;
    }

    /** Forgets the lists of the generation that was counted before. */
    void keepOnly(long version) {
        takeAll();
        generation = version;
    }

    /** False if the list is of another generation, and must be saved. */
    boolean offer(OpenList list) {
        if (list.key().generation() != generation) {
            return false;
        }
        lists.put(list.key(), list);
        heapBytes += list.heapBytes();
        return true;
    }

    @Nullable
    OpenList take(ListKey key) {
        OpenList list = lists.isEmpty() ? null : lists.remove(key);
        heapBytes -= list == null ? 0 : list.heapBytes();
        return list;
    }

    /** Those that have changed. */
    List<OpenList> takeAll() {
        List<OpenList> changed =
                lists.values().stream().filter(OpenList::hasChanged).toList();
        lists.clear();
        heapBytes = 0;
        return changed;
    }

    boolean isFull() {
        return heapBytes > heapLimit;
    }
}

package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.lists.ListRow;
import dev.hotboard.rules.Generation;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Deletes the lists and departures of the generations that are no longer counted. */
final class Cleanup implements Chore {
    private final PartitionStores stores;
    private final List<Long> retired;
    private final Deque<KeyRange> ranges = new ArrayDeque<>();

    Cleanup(PartitionStores stores, Generations generations) {
        this.stores = stores;
        this.retired = generations.retired();
    }

    @Override
    public boolean step(Instant now) {
        if (retired.isEmpty()) {
            return false;
        }
        if (ranges.isEmpty()) {
            ranges.addAll(rangesOf(retired.get(0)));
        } else if (!ranges.element().deleteSome()) {
            ranges.remove();
            if (ranges.isEmpty()) {
                retired.remove(0);
            }
        }
        return true;
    }

    private List<KeyRange> rangesOf(long version) {
        LoggedStore lists = stores.lists().store();
        if (version == Generation.RELEASED) {
            return List.of(
                    new KeyRange(lists, new byte[] {'a'}, RocksTable.END),
                    requireNonNull(stores.released()).obsolete());
        }
        byte[] definition = ListRow.GENERATION.key(version);
        return List.of(
                KeyRange.startingWith(lists, ListRow.TOP.key(version + ":")),
                KeyRange.startingWith(lists, ListRow.PUBLIC_ROWS.key(version + ":")),
                new KeyRange(
                        stores.schedule(), DepartureStore.startOf(version, 0), DepartureStore.startOf(version + 1, 0)),
                new KeyRange(lists, definition, RocksTable.after(definition)));
    }
}

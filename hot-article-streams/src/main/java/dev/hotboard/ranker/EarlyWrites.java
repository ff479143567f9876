package dev.hotboard.ranker;

import dev.hotboard.lists.InputPosition;
import dev.hotboard.lists.ListRow;
import dev.hotboard.projection.EarlyLists;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a partition's fresh events at once and hands the changed lists to {@link EarlyLists}. The changelogs get each row
 * only once, at the commit, followed by the {@link InputPosition} that tells Redis when its early lists are confirmed.
 */
final class EarlyWrites {
    private static final Set<ListRow> PUBLISHED = EnumSet.of(ListRow.TOP, ListRow.PUBLIC_ROWS, ListRow.CARD);
    private static final byte[] KEY = ListRow.POSITION.key("");

    private final int partition;
    private final List<LoggedStore> stores;
    private final LoggedStore lists;
    private final ArticleStore articles;
    private final EarlyLists outlet;
    private InputPosition committed;
    private long base;
    private long offset;
    private long offered;

    EarlyWrites(int partition, List<LoggedStore> stores, PartitionStores named, EarlyLists outlet) {
        this.partition = partition;
        this.stores = stores;
        this.lists = named.lists().store();
        this.articles = named.articles();
        this.outlet = outlet;
        byte[] stored = lists.table().get(KEY);
        this.committed = stored == null ? new InputPosition(0, 0) : InputPosition.read(stored);
        this.offset = committed.offset();
        // The last owner may have died before it had published all that it committed.
        renewBase();
    }

    /** For each record, counted or not. */
    void noteRecord(long itsOffset) {
        offset = itsOffset + 1;
    }

    /** For a change that does not follow from the events alone. */
    void renewBase() {
        base = ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
        offered = 0;
    }

    /** Whether Redis will take no early list until after the next commit. */
    boolean needsCommit() {
        return base != committed.base();
    }

    /** @param write must count every event so far */
    void write(Runnable write) {
        stores.forEach(store -> store.changelog().holdBack());
        write.run();
        Map<ByteBuffer, byte[]> rows = new HashMap<>();
        boolean isWhole = !lists.changelog().takeHasLogged();
        for (LoggedStore store : stores) {
            List<StoreRow> held = store.changelog().stopHoldingBack();
            for (StoreRow row : store.equals(lists) ? held : List.<StoreRow>of()) {
                isWhole &= PUBLISHED.contains(ListRow.of(row.key()));
                rows.put(ByteBuffer.wrap(row.key()), row.isDeletion() ? new byte[0] : row.value());
            }
        }
        if (isWhole && rows.isEmpty()) {
            return;
        }
        if (isWhole && outlet.offer(partition, offered, new InputPosition(base, offset), rows)) {
            offered = offset;
        } else {
            renewBase();
        }
    }

    /** Every event so far must have been written. */
    void beforeCommit() {
        if (lists.changelog().takeHasLogged()) {
            renewBase();
        }
        stores.forEach(store -> store.changelog().release());
        InputPosition position = new InputPosition(base, offset);
        if (!position.equals(committed)) {
            StoreRow row = new StoreRow(KEY, position.toBytes());
            lists.write(List.of(row));
            articles.writeOther(row);
            lists.changelog().takeHasLogged();
            committed = position;
        }
    }
}

package dev.hotboard.ranker;

import java.util.List;

/** Rows of a store that are to be deleted, a few at a time. */
final class KeyRange {
    private final LoggedStore store;
    private final byte[] to;
    private byte[] from;

    KeyRange(LoggedStore store, byte[] from, byte[] to) {
        this.store = store;
        this.from = from;
        this.to = to;
    }

    static KeyRange startingWith(LoggedStore store, byte[] prefix) {
        return new KeyRange(store, prefix, RocksTable.endOf(prefix));
    }

    /** Tells whether there were any. */
    boolean deleteSome() {
        List<byte[]> keys = store.table().keys(from, to, ArticleUpdate.BATCH);
        if (keys.isEmpty()) {
            return false;
        }
        store.write(keys.stream().map(StoreRow::deletion).toList());
        from = RocksTable.after(keys.get(keys.size() - 1));
        return true;
    }
}

package dev.hotboard.source;

import java.sql.SQLException;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One read of a whole table into the copy, while its changes keep coming. A row that changes meanwhile is left to the
 * log. Afterwards, the rows of the copy that neither the read nor the log has met are the ones that have vanished.
 */
final class TableRead {
    /** The rows of a table, a chunk at a time. */
    interface Chunks {
        /** Reports the next rows, and tells whether there may be more. */
        boolean next(BiConsumer<List<String>, List<Claim>> row) throws SQLException;
    }

    private final int table;
    private final long id;
    private final Chunks chunks;
    private final RowCopy copy;
    private final RowUpdates updates;
    private boolean scanning = true;
    private boolean needsSweep;
    private @Nullable RowKey swept;
    private long rows;

    /** @param id unlike that of every earlier read, and not 0 */
    TableRead(int table, long id, Chunks chunks, RowCopy copy, RowUpdates updates) {
        this.table = table;
        this.id = id;
        this.chunks = chunks;
        this.copy = copy;
        this.updates = updates;
        this.needsSweep = !copy.keysOf(table, null, 1).isEmpty();
    }

    int table() {
        return table;
    }

    long rows() {
        return rows;
    }

    /** Takes a change of this table from the log. */
    void changed(RowKey key, List<Claim> claims) {
        needsSweep |= claims.isEmpty();
        updates.replace(key, copy.get(key), claims, id, scanning);
    }

    /**
     * Does a short part of the work, and tells whether any is left.
     *
     * @param resends whether rows are sent even if they have not changed
     */
    boolean step(boolean resends) throws SQLException {
        if (scanning) {
            scanning = chunks.next((cells, claims) -> take(RowKey.of(table, cells), claims, resends));
            return scanning || needsSweep;
        }
        List<RowKey> keys = copy.keysOf(table, swept, TableScan.CHUNK_ROWS);
        for (RowKey key : keys) {
            StoredRow row = copy.get(key);
            if (row.read() != id || row.claims().isEmpty()) {
                updates.replace(key, row, List.of(), 0, false);
            }
            swept = key;
        }
        return keys.size() == TableScan.CHUNK_ROWS;
    }

    private void take(RowKey key, List<Claim> claims, boolean resends) {
        rows++;
        StoredRow old = copy.get(key);
        if (old.read() != id) {
            updates.replace(key, old, claims, id, false);
        }
        if (resends) {
            updates.resend(key);
        }
    }
}

package dev.hotboard.lists;

import dev.hotboard.history.Formats;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.rules.ListEntry;
import java.util.ArrayList;
import java.util.List;

/** One partition's part of one list, as stored. What Redis gets of it can be taken out without decoding it. */
public final class StoredTop {
    private static final int RESERVE_BYTES = 2_048;

    private final long expiresAt;
    private final long causedAt;
    private final byte[] top;
    private final BytesIn rest;

    public StoredTop(byte[] value) {
        this.rest = Formats.reader(value);
        this.expiresAt = rest.number();
        this.causedAt = rest.number();
        this.top = rest.bytes();
    }

    /** Starts a value, to which the ranker may add what only it needs. */
    public static BytesOut writer(long expiresAt, long causedAt, byte[] top) {
        return Formats.writer(top.length + Math.min(top.length, RESERVE_BYTES) + 128)
                .number(expiresAt)
                .number(causedAt)
                .bytes(top);
    }

    public static byte[] write(List<ListEntry> entries) {
        if (entries.isEmpty()) {
            return new byte[0];
        }
        BytesOut out = Formats.writer(96 * entries.size());
        entries.forEach(entry -> entry.writeTo(out));
        return out.toArray();
    }

    public static List<ListEntry> read(byte[] entries) {
        List<ListEntry> read = new ArrayList<>();
        if (entries.length > 0) {
            for (BytesIn in = Formats.reader(entries); in.hasMore(); ) {
                read.add(ListEntry.read(in));
            }
        }
        return read;
    }

    /** In Unix milliseconds; {@link Long#MAX_VALUE} for never. */
    public long expiresAt() {
        return expiresAt;
    }

    /** When the oldest recent event behind this write occurred, in Unix milliseconds; 0 if there was none. */
    public long causedAt() {
        return causedAt;
    }

    /** The entries that could be listed; no bytes if there is none. */
    public byte[] top() {
        return top;
    }

    BytesIn rest() {
        return rest;
    }
}

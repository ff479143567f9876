package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.kafka.common.utils.Bytes;

/**
 * The ids of the events that have been counted. RocksDB has a row for each, to look it up. Kafka gets them in packs, in
 * the order of arrival, so that one record logs thousands of ids and one tombstone forgets them.
 */
final class SeenIds {
    static final String STORE = "seen-ids";

    private static final int PACK_BYTES = 64 << 10;
    /** Starts a pack's key and ends the article id in an id's key. No id contains it. */
    private static final byte MARK = 0;

    private final LoggedStore store;
    private Set<Bytes> unwritten = new HashSet<>();

    SeenIds(LoggedStore store) {
        this.store = store;
    }

    /** Applies packs and their tombstones to the table. */
    static void replay(Table table, List<Row> packs) {
        for (Row pack : packs) {
            byte[] ids = pack.isDeletion() ? table.get(pack.key()) : pack.value();
            if (ids != null) {
                Function<byte[], Row> change = pack.isDeletion() ? Row::deletion : Row::presence;
                List<Row> rows = new ArrayList<>(List.of(pack));
                for (BytesIn in = new BytesIn(ids); in.hasMore(); ) {
                    rows.add(change.apply(in.bytes()));
                }
                table.write(rows);
            }
        }
    }

    /**
     * Remembers the event, and tells whether it is new.
     *
     * @param articleIsStored false spares the look-up, since ids are never written without their article
     */
    boolean add(Event event, boolean articleIsStored) {
        byte[] key = (event.articleId() + (char) MARK + event.eventId()).getBytes(UTF_8);
        return !(articleIsStored && store.table().contains(key)) && unwritten.add(Bytes.wrap(key));
    }

    /** @param offset that of the last event taken, which keeps the keys of two calls apart */
    void write(Instant now, long offset) {
        // Sorted keys go into RocksDB several times faster, and compress better.
        byte[][] keys = unwritten.stream().map(Bytes::get).toArray(byte[][]::new);
        Arrays.sort(keys, Arrays::compareUnsigned);
        unwritten = new HashSet<>();
        List<Row> packs = new ArrayList<>();
        for (int next = 0; next < keys.length; ) {
            BytesOut pack = new BytesOut();
            while (next < keys.length && pack.size() < PACK_BYTES) {
                pack.bytes(keys[next++]);
            }
            packs.add(new Row(packKey(now, offset, packs.size()), pack.toArray()));
        }
        store.write(packs);
    }

    /** Forgets some of the ids that arrived before the instant, and tells whether there were any. */
    boolean forgetSomeBefore(Instant instant) {
        if (instant.isBefore(Instant.EPOCH)) {
            return false;
        }
        List<Row> oldest = store.table().scan(new byte[] {MARK}, packKey(instant, 0, 0), 16);
        store.write(oldest.stream().map(pack -> Row.deletion(pack.key())).toList());
        return !oldest.isEmpty();
    }

    private static byte[] packKey(Instant arrival, long offset, int index) {
        return ByteBuffer.allocate(1 + 2 * Long.BYTES + Integer.BYTES)
                .put(MARK)
                .putLong(arrival.toEpochMilli())
                .putLong(offset)
                .putInt(index)
                .array();
    }
}

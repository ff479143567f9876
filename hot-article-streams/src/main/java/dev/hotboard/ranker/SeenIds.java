package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/**
 * The ids of the events that have been counted. Those that {@link RisingIds} does not keep have a row each in RocksDB.
 * Kafka gets these in packs, in the order of arrival, so that one record logs many and one tombstone forgets them.
 */
final class SeenIds {
    static final String STORE = "seen-ids";

    private static final int PACK_BYTES = 64 << 10;
    private static final int MANY_IDS = 20_000;
    /** Starts a pack's key and ends the article id in an id's key. No id contains it. */
    private static final byte MARK = 0;

    private final LoggedStore store;
    private final RisingIds rising;
    private final List<byte[]> unpacked = new ArrayList<>();
    private int packs;

    SeenIds(LoggedStore store) {
        this.store = store;
        this.rising = new RisingIds(store);
    }

    /** Applies packs, runs and their tombstones to the table. */
    static void replay(RocksTable table, List<StoreRow> records) {
        List<StoreRow> rows = new ArrayList<>();
        for (StoreRow record : records) {
            rows.add(record);
            if (record.key()[0] == MARK) {
                byte[] ids = record.isDeletion() ? table.get(record.key()) : record.value();
                if (ids != null) {
                    Function<byte[], StoreRow> change = record.isDeletion() ? StoreRow::deletion : StoreRow::presence;
                    for (BytesIn in = new BytesIn(ids); in.hasMore(); ) {
                        rows.add(change.apply(in.bytes()));
                    }
                }
                table.write(rows);
                rows.clear();
            }
        }
        table.write(rows);
    }

    /** To be asked of each event as it arrives, for {@link PendingEvents.Arrival#rising}. */
    boolean offerAsRising(Event event) {
        return rising.offer(event.articleId(), event.eventId());
    }

    /** Remembers the id among the article's, and tells whether it is new. One above the article's highest needs no look-up. */
    boolean add(PendingEvents.Arrival arrival, OpenTally open, NewIds newIds) {
        String articleId = arrival.event().articleId();
        String eventId = arrival.event().eventId();
        if (open.tally().risesTo(eventId)) {
            newIds.addHighest(eventId);
        } else if (!newIds.addLower(eventId) || (open.wasStored() && isStored(articleId, eventId))) {
            return false;
        }
        if (!arrival.rising() || !rising.willStore()) {
            unpacked.add(idKey(articleId, eventId));
        }
        return true;
    }

    boolean hasManyUnpacked() {
        return unpacked.size() >= MANY_IDS;
    }

    /** @param offset that of the last event taken, which keeps the keys of two rankers apart */
    void writePacks(Instant now, long offset) {
        // Sorted keys go into RocksDB several times faster, and compress better.
        unpacked.sort(Arrays::compareUnsigned);
        for (Iterator<byte[]> ids = unpacked.iterator(); ids.hasNext(); ) {
            BytesOut pack = new BytesOut();
            while (ids.hasNext() && pack.size() < PACK_BYTES) {
                pack.bytes(ids.next());
            }
            store.write(List.of(new StoreRow(packKey(now, offset, packs++), pack.toArray())));
        }
        unpacked.clear();
    }

    /** Only after every id that was offered has been added, or it would be taken for its own repeat. */
    void writeRuns(Instant now) {
        rising.write(now);
    }

    /** Forgets some of the ids that arrived before the instant, and tells whether there were any. */
    boolean forgetSomeBefore(Instant instant) {
        if (instant.isBefore(Instant.EPOCH)) {
            return false;
        }
        List<StoreRow> oldest = store.table().scan(new byte[] {MARK}, packKey(instant, 0, 0), 16);
        store.write(oldest.stream().map(pack -> StoreRow.deletion(pack.key())).toList());
        return rising.forgetSomeBefore(instant) || !oldest.isEmpty();
    }

    private boolean isStored(String articleId, String eventId) {
        return store.table().get(idKey(articleId, eventId)) != null || rising.contains(articleId, eventId);
    }

    private static byte[] idKey(String articleId, String eventId) {
        return (articleId + (char) MARK + eventId).getBytes(UTF_8);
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

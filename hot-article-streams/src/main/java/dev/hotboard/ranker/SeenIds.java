package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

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

    /** Remembers the id among the article's, and tells whether it is new. Rising ids need no look-up. */
    boolean add(String eventId, OpenTally open) {
        if (open.tally().risesTo(eventId)) {
            open.newIds().addHighest(eventId);
            return true;
        }
        // Ids are never written without their article.
        return !(open.storedBytes() > 0 && store.table().get(idKey(open.tally().articleId(), eventId)) != null)
                && open.newIds().addLower(eventId);
    }

    /**
     * @param articles sorted by id, since sorted keys go into RocksDB several times faster, and compress better
     * @param offset that of the last event taken, which keeps the keys of two calls apart
     */
    void write(List<OpenTally> articles, Instant now, long offset) {
        List<Row> packs = new ArrayList<>();
        BytesOut pack = new BytesOut();
        for (OpenTally open : articles) {
            for (String eventId : open.newIds().sorted()) {
                if (pack.size() >= PACK_BYTES) {
                    packs.add(new Row(packKey(now, offset, packs.size()), pack.toArray()));
                    pack = new BytesOut();
                }
                pack.bytes(idKey(open.tally().articleId(), eventId));
            }
        }
        packs.add(new Row(packKey(now, offset, packs.size()), pack.toArray()));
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

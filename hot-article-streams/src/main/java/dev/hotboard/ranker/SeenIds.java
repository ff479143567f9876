package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    /** By article and in the order of arrival, which leaves little to sort when ids rise with time. */
    private Map<String, Set<String>> unwritten = new HashMap<>();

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
        if (articleIsStored && store.table().contains(idKey(event.articleId(), event.eventId()))) {
            return false;
        }
        return unwritten
                .computeIfAbsent(event.articleId(), article -> new LinkedHashSet<>(4))
                .add(event.eventId());
    }

    /** @param offset that of the last event taken, which keeps the keys of two calls apart */
    void write(Instant now, long offset) {
        // Sorted keys go into RocksDB several times faster, and compress better.
        List<byte[]> keys = new ArrayList<>();
        unwritten.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(article ->
                        article.getValue().stream().sorted().forEach(id -> keys.add(idKey(article.getKey(), id))));
        unwritten = new HashMap<>();
        List<Row> packs = new ArrayList<>();
        for (Iterator<byte[]> rest = keys.iterator(); rest.hasNext(); ) {
            BytesOut pack = new BytesOut();
            while (rest.hasNext() && pack.size() < PACK_BYTES) {
                pack.bytes(rest.next());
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

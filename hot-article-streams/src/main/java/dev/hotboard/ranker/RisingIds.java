package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * Event ids that arrived in rising order across the partition, as those that start with a time mostly do. About a
 * hundred share a row, a run, whose key is the last of them. Runs do not overlap, so one seek finds an id.
 */
final class RisingIds {
    /** Random ids set about a dozen records in 100,000. Storing those as a run would add a seek to every look-up. */
    private static final int FEWEST = 32;

    private static final int RUN_BYTES = 4_000;
    /** No id starts with these. */
    private static final byte[] FIRST_KEY = {1};

    private static final byte[] END_KEY = {2};

    private final LoggedStore store;
    private final List<StoreRow> fullRuns = new ArrayList<>();
    private BytesOut run = new BytesOut();
    private int taken;
    private byte[] lastStored;
    private byte[] lastTaken;

    RisingIds(LoggedStore store) {
        this.store = store;
        this.lastStored = lastKeyIn(store);
        this.lastTaken = lastStored;
    }

    /** Takes the id if it is above all that were taken before. */
    boolean offer(String articleId, String eventId) {
        byte[] id = eventId.getBytes(UTF_8);
        byte[] key = keyOf(id);
        // A much longer id is of another kind, and the usual ones would never rise above it.
        boolean otherKind = lastTaken.length > FIRST_KEY.length && key.length > lastTaken.length + 1;
        if (otherKind || Arrays.compareUnsigned(key, lastTaken) <= 0) {
            return false;
        }
        if (run.size() >= RUN_BYTES) {
            endRun();
        }
        run.bytes(id).text(articleId);
        lastTaken = key;
        taken++;
        return true;
    }

    /** Whether {@link #write} will store the ids taken since the last one. If not, somebody else must. */
    boolean willStore() {
        return taken >= FEWEST;
    }

    void write(Instant now) {
        if (willStore()) {
            endRun();
            for (StoreRow full : fullRuns) {
                BytesOut value = new BytesOut().number(now.toEpochMilli()).bytes(full.value());
                store.write(List.of(new StoreRow(full.key(), value.toArray())));
            }
            lastStored = lastTaken;
        }
        lastTaken = lastStored;
        fullRuns.clear();
        run = new BytesOut();
        taken = 0;
    }

    /** Looks only among those that are written. */
    boolean contains(String articleId, String eventId) {
        byte[] id = eventId.getBytes(UTF_8);
        byte[] key = keyOf(id);
        if (Arrays.compareUnsigned(key, lastStored) > 0) {
            return false;
        }
        for (StoreRow found : store.table().scan(key, END_KEY, 1)) {
            BytesIn value = new BytesIn(found.value());
            value.number();
            for (BytesIn ids = new BytesIn(value.bytes()); ids.hasMore(); ids.skipBytes()) {
                if (Arrays.equals(ids.bytes(), id)) {
                    return ids.text().equals(articleId);
                }
            }
        }
        return false;
    }

    /** Forgets some of the runs that were written before the instant, and tells whether there were any. */
    boolean forgetSomeBefore(Instant instant) {
        Predicate<StoreRow> isDue = row -> new BytesIn(row.value()).number() < instant.toEpochMilli();
        if (store.table().scan(FIRST_KEY, END_KEY, 1).stream().noneMatch(isDue)) {
            return false;
        }
        store.write(store.table().scan(FIRST_KEY, END_KEY, 64).stream()
                .filter(isDue)
                .map(row -> StoreRow.deletion(row.key()))
                .toList());
        lastStored = lastKeyIn(store);
        lastTaken = taken == 0 ? lastStored : lastTaken;
        return true;
    }

    private static byte[] lastKeyIn(LoggedStore store) {
        return store.table().lastKey(FIRST_KEY, END_KEY).orElse(FIRST_KEY);
    }

    private void endRun() {
        fullRuns.add(new StoreRow(lastTaken, run.toArray()));
        run = new BytesOut();
    }

    /** Sorts by length first, as counters do. */
    private static byte[] keyOf(byte[] id) {
        return ByteBuffer.allocate(FIRST_KEY.length + Short.BYTES + id.length)
                .put(FIRST_KEY)
                .putShort((short) id.length)
                .put(id)
                .array();
    }
}

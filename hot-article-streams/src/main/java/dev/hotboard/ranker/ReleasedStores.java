package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.history.Formats;
import dev.hotboard.ranking.BytesIn;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The two stores that only the first release wrote. Its event ids are still asked, so that a repeat of an old event counts
 * once. They are in packs, each logged as one record and with a row for each id, and in runs of rising ids.
 */
final class ReleasedStores {
    static final String IDS = "seen-ids";
    static final String INDEX = "live-articles";

    /** Starts a pack's key, and ends the article's id in the key of an event's id. */
    private static final byte PACK = 0;

    private static final byte[] FIRST_RUN = {1};
    private static final byte[] END_OF_RUNS = {2};

    private final LoggedStore ids;
    private final LoggedStore index;

    ReleasedStores(LoggedStore ids, LoggedStore index) {
        this.ids = ids;
        this.index = index;
    }

    /** Applies packs, runs and their tombstones to the table. */
    static void restoreIds(RocksTable table, List<StoreRow> records) {
        for (StoreRow record : records) {
            List<StoreRow> rows = new ArrayList<>(List.of(record));
            byte[] pack =
                    record.key()[0] != PACK ? null : record.isDeletion() ? table.get(record.key()) : record.value();
            if (pack != null) {
                for (BytesIn in = new BytesIn(pack); in.hasMore(); ) {
                    rows.add(record.isDeletion() ? StoreRow.deletion(in.bytes()) : StoreRow.presence(in.bytes()));
                }
            }
            table.write(rows);
        }
    }

    /**
     * Overwrites the row that a ranker of the first release reads before it counts anything. One that is given this partition
     * during an upgrade then refuses the format, and leaves the events to a new ranker.
     */
    void lockOutReleasedRankers() {
        index.write(List.of(new StoreRow(RocksTable.END, Formats.writer(1).toArray())));
    }

    /** The index of live articles, which nothing needs any more. */
    KeyRange obsolete() {
        return new KeyRange(index, StoreRow.NO_BYTES, RocksTable.END);
    }

    boolean hasSeen(String articleId, String eventId) {
        return ids.table().get((articleId + (char) PACK + eventId).getBytes(UTF_8)) != null
                || isInRun(articleId, eventId);
    }

    /** Forgets some of the ids that arrived before that time, and tells whether there were any. */
    boolean forgetSomeBefore(long time) {
        byte[] end = ByteBuffer.allocate(1 + Long.BYTES)
                .put(PACK)
                .putLong(Math.max(0, time))
                .array();
        List<StoreRow> due = Stream.concat(
                        ids.table().scan(new byte[] {PACK}, end, 16).stream(),
                        ids.table().scan(FIRST_RUN, END_OF_RUNS, 64).stream()
                                .filter(run -> new BytesIn(run.value()).number() < time))
                .map(row -> StoreRow.deletion(row.key()))
                .toList();
        ids.log(due);
        restoreIds(ids.table(), due);
        return !due.isEmpty();
    }

    /** A run's key is its last id, after that id's length. Runs do not overlap, so one seek finds an id. */
    private boolean isInRun(String articleId, String eventId) {
        byte[] id = eventId.getBytes(UTF_8);
        byte[] key = ByteBuffer.allocate(FIRST_RUN.length + Short.BYTES + id.length)
                .put(FIRST_RUN)
                .putShort((short) id.length)
                .put(id)
                .array();
        for (StoreRow found : ids.table().scan(key, END_OF_RUNS, 1)) {
            BytesIn value = new BytesIn(found.value());
            value.number();
            for (BytesIn run = new BytesIn(value.bytes()); run.hasMore(); run.skipBytes()) {
                if (Arrays.equals(run.bytes(), id)) {
                    return run.text().equals(articleId);
                }
            }
        }
        return false;
    }
}

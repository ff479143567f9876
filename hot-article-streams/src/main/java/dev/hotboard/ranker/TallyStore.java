package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Text;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Tally;
import dev.hotboard.ranking.TallyFormat;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A partition's tallies, and an index by board of the live ones. The index is written when an article comes to life,
 * moves or expires, not when its score changes.
 */
final class TallyStore {
    static final String STORE = "tallies";
    static final String INDEX = "live-articles";

    private static final Logger LOG = LoggerFactory.getLogger(TallyStore.class);
    private static final Duration SLOW_READ = Duration.ofSeconds(5);
    private static final int BATCH = 500;
    private static final char SEPARATOR = 0;
    private static final byte[] INDEX_END = RocksTable.endOf(new byte[0]);

    private final LoggedStore store;
    private final LoggedStore index;
    private final RankingRules rules;

    TallyStore(LoggedStore store, LoggedStore index, RankingRules rules) {
        this.store = store;
        this.index = index;
        this.rules = rules;
    }

    /** Opens the tallies in their order, so few at a time that they die young. */
    void forEachBatch(List<String> articleIds, Consumer<List<OpenTally>> action) {
        for (int from = 0; from < articleIds.size(); from += BATCH) {
            action.accept(openAll(articleIds.subList(from, Math.min(from + BATCH, articleIds.size()))));
        }
    }

    private List<OpenTally> openAll(List<String> articleIds) {
        List<byte @Nullable []> stored = store.table()
                .getAll(articleIds.stream().map(id -> id.getBytes(UTF_8)).toList());
        List<OpenTally> opened = new ArrayList<>(articleIds.size());
        for (int i = 0; i < articleIds.size(); i++) {
            opened.add(open(articleIds.get(i), stored.get(i)));
        }
        return opened;
    }

    private OpenTally open(String articleId, byte @Nullable [] stored) {
        return stored == null
                ? new OpenTally(new Tally(articleId, rules), false)
                : new OpenTally(TallyFormat.read(articleId, stored, rules), true);
    }

    void write(Collection<OpenTally> changed) {
        List<StoreRow> tallies = new ArrayList<>(changed.size());
        List<StoreRow> moves = new ArrayList<>();
        for (OpenTally open : changed) {
            String articleId = open.tally().articleId();
            tallies.add(new StoreRow(articleId.getBytes(UTF_8), TallyFormat.write(open.tally())));
            String from = open.indexedBoardBefore();
            String to = open.indexedBoard();
            if (!Objects.equals(from, to)) {
                if (from != null) {
                    moves.add(StoreRow.deletion(indexKey(from, articleId)));
                }
                if (to != null) {
                    moves.add(StoreRow.presence(indexKey(to, articleId)));
                }
            }
        }
        moves.sort(StoreRow.BY_KEY);
        store.write(tallies);
        index.write(moves);
    }

    void forEachLiveOn(String boardId, Consumer<OpenTally> action) {
        long start = System.nanoTime();
        index.table().forEach(indexKey(boardId, ""), row -> action.accept(open(row)));
        Duration took = Duration.ofNanos(System.nanoTime() - start);
        if (took.compareTo(SLOW_READ) > 0) {
            LOG.warn(
                    "Reading the board {} took {} s. A transaction that outlasts HOTBOARD_KAFKA_TRANSACTION_TIMEOUT_MS"
                            + " is aborted and begun again; raise that setting if this repeats",
                    Text.quote(boardId),
                    took.toSeconds());
        }
    }

    /** The next board that has live articles; "" asks for the first. */
    @Nullable
    String boardAfter(String boardId) {
        List<StoreRow> next = index.table().scan(RocksTable.endOf(indexKey(boardId, "")), INDEX_END, 1);
        if (next.isEmpty()) {
            return null;
        }
        String key = new String(next.get(0).key(), UTF_8);
        return key.substring(0, key.indexOf(SEPARATOR));
    }

    /** Expires some live tallies from a cursor on, and returns the cursor for the next ones, or null at the end. */
    byte @Nullable [] expireSome(byte[] cursor, Instant now) {
        List<StoreRow> page = index.table().scan(cursor, INDEX_END, 200);
        List<OpenTally> changed = new ArrayList<>();
        for (StoreRow row : page) {
            OpenTally open = open(row);
            if (open.tally().expire(now)) {
                changed.add(open);
            }
        }
        write(changed);
        return page.isEmpty()
                ? null
                : RocksTable.after(page.get(page.size() - 1).key());
    }

    private OpenTally open(StoreRow indexRow) {
        String key = new String(indexRow.key(), UTF_8);
        String articleId = key.substring(key.indexOf(SEPARATOR) + 1);
        return open(articleId, store.table().get(articleId.getBytes(UTF_8)));
    }

    private static byte[] indexKey(String indexedBoard, String articleId) {
        return (indexedBoard + SEPARATOR + articleId).getBytes(UTF_8);
    }
}

package dev.hotboard.source;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * What each row of the site's tables claimed when it was last seen. A delete in the log names only a key, and a read
 * after a lost position does not name vanished rows at all; the copy knows what to take back in both cases. It is a
 * cache of {@link RowLog}, with indexes that follow from the rows.
 */
final class RowCopy implements AutoCloseable {
    private static final int PAGE = 5_000;
    private static final byte[] NOTHING = {};
    private static final byte[] SAVED = {'c'};
    private static final byte[] PARKED = {'p'};
    private static final byte[] DUE = {'f'};
    private static final byte BY_ARTICLE = 'a';
    private static final byte VERSION = 1;

    /** The checkpoint that the copy is as of, and its offset in the log. */
    record Saved(long offset, Checkpoint checkpoint) {}

    private final SortedBytes store;
    private long parked;
    /** No row is due before this. */
    private long nextDue = Long.MIN_VALUE;

    /** A directory that cannot be opened is emptied, since the log has it all. */
    RowCopy(Path directory) throws IOException {
        this.store = open(directory);
        forEach(PARKED, row -> parked++);
    }

    private static SortedBytes open(Path directory) throws IOException {
        try {
            return new SortedBytes(directory);
        } catch (IOException damaged) {
            LoggerFactory.getLogger(RowCopy.class)
                    .warn("Restoring the source's rows from Kafka: {}", Causes.summary(damaged));
            Utils.delete(directory.toFile());
            return new SortedBytes(directory);
        }
    }

    StoredRow get(RowKey key) {
        return StoredRow.read(store.get(key.bytes()));
    }

    /** @param value the new row as it is written, or null to remove it */
    void replace(RowKey key, StoredRow old, StoredRow row, byte @Nullable [] value) {
        store.put(key.bytes(), value);
        if (!old.saysTheSameAs(row)) {
            index(key, old, null);
            index(key, row, NOTHING);
            parked += (faultOf(row).isPresent() ? 1 : 0) - (faultOf(old).isPresent() ? 1 : 0);
            nextDue = Math.min(nextDue, row.due());
        }
    }

    private void index(RowKey key, StoredRow row, byte @Nullable [] entry) {
        for (Claim claim : row.inForce()) {
            byte[] prefix = null;
            if (claim instanceof Claim.Article article) {
                prefix = describing(article.id());
            } else if (claim instanceof Claim.Tag tag) {
                prefix = describing(tag.article());
            } else if (claim instanceof Claim.Signal signal && signal.time() == Claim.UNDATED) {
                prefix = undated(signal.article());
            } else if (claim instanceof Claim.Fault) {
                prefix = PARKED;
            }
            if (prefix != null) {
                store.put(join(prefix, key.bytes()), entry);
            }
        }
        if (row.due() != StoredRow.NEVER) {
            store.put(join(dueAt(row.due()), key.bytes()), entry);
        }
    }

    /** The rows that claim the article or one of its tags. */
    void forEachDescribing(String article, Consumer<RowKey> action) {
        forEach(describing(article), action);
    }

    /** The rows with a signal that counts at the article's creation. */
    void forEachUndated(String article, Consumer<RowKey> action) {
        forEach(undated(article), action);
    }

    /** Some of the rows whose time has come. */
    List<RowKey> due(long now) {
        if (now < nextDue) {
            return List.of();
        }
        int start = DUE.length + Long.BYTES;
        List<byte[]> first = store.keys(DUE, DUE, 1);
        nextDue = first.isEmpty() ? StoredRow.NEVER : timeOf(first.get(0));
        return now < nextDue
                ? List.of()
                : store.keys(DUE, DUE, PAGE).stream()
                        .filter(entry -> timeOf(entry) <= now)
                        .map(entry -> rowAfter(start, entry))
                        .toList();
    }

    /** The next keys of a table, in the copy's own order. */
    List<RowKey> keysOf(int table, @Nullable RowKey after, int limit) {
        byte[] prefix = RowKey.prefixOf(table);
        return store.keys(prefix, after == null ? prefix : after.bytes(), limit).stream()
                .map(RowKey::new)
                .toList();
    }

    long parkedCount() {
        return parked;
    }

    List<RowKey> parked(int limit) {
        return store.keys(PARKED, PARKED, limit).stream()
                .map(entry -> rowAfter(PARKED.length, entry))
                .toList();
    }

    static Optional<String> faultOf(StoredRow row) {
        for (Claim claim : row.claims()) {
            if (claim instanceof Claim.Fault fault) {
                return Optional.of(fault.cause());
            }
        }
        return Optional.empty();
    }

    Optional<Saved> saved() {
        return Optional.ofNullable(store.get(SAVED))
                .map(value -> new BytesIn(VERSION, value))
                .map(in -> new Saved(in.number(), Checkpoint.read(in.bytes())));
    }

    /** @param saved null while the copy is between checkpoints, and of no use after a crash */
    void commit(@Nullable Saved saved) {
        store.put(
                SAVED,
                saved == null
                        ? null
                        : new BytesOut(VERSION, 256)
                                .number(saved.offset())
                                .bytes(saved.checkpoint().write())
                                .toArray());
        store.commit();
    }

    /** Stores writes that changed no row's claims, and that the log therefore does not need. */
    void commitMarks() {
        store.commit();
    }

    void clear() {
        store.clear();
        parked = 0;
    }

    private void forEach(byte[] prefix, Consumer<RowKey> action) {
        byte[] after = prefix;
        while (true) {
            List<byte[]> page = store.keys(prefix, after, PAGE);
            page.forEach(entry -> action.accept(rowAfter(prefix.length, entry)));
            if (page.size() < PAGE) {
                return;
            }
            after = page.get(PAGE - 1);
        }
    }

    private static byte[] describing(String article) {
        return new BytesOut(BY_ARTICLE, 32).text(article).flag(false).toArray();
    }

    private static byte[] undated(String article) {
        return new BytesOut(BY_ARTICLE, 32).text(article).flag(true).toArray();
    }

    private static byte[] dueAt(long time) {
        return ByteBuffer.allocate(DUE.length + Long.BYTES)
                .put(DUE)
                .putLong(time)
                .array();
    }

    private static long timeOf(byte[] dueEntry) {
        return ByteBuffer.wrap(dueEntry).getLong(DUE.length);
    }

    private static RowKey rowAfter(int length, byte[] entry) {
        return new RowKey(Arrays.copyOfRange(entry, length, entry.length));
    }

    private static byte[] join(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    @Override
    public void close() {
        store.close();
    }
}

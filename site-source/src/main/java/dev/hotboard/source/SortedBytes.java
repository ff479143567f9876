package dev.hotboard.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rocksdb.AbstractNativeReference;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.BloomFilter;
import org.rocksdb.CompressionType;
import org.rocksdb.IndexType;
import org.rocksdb.InfoLogLevel;
import org.rocksdb.LRUCache;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.WriteBatchWithIndex;
import org.rocksdb.WriteOptions;

/** Sorted keys in RocksDB. Writes are seen at once, and reach the disk all together at {@link #commit}. */
final class SortedBytes implements AutoCloseable {
    static {
        RocksDB.loadLibrary();
    }

    private final Deque<AbstractNativeReference> resources = new ArrayDeque<>();
    private final ReadOptions reading = own(new ReadOptions());
    private final WriteOptions writing = own(new WriteOptions());
    private final WriteBatchWithIndex pending = own(new WriteBatchWithIndex(true));
    private final RocksDB db;
    /** Kept between scans while nothing is written, since it is costly to make. */
    private @Nullable RocksIterator cursor;

    SortedBytes(Path directory) throws IOException {
        BlockBasedTableConfig blocks = new BlockBasedTableConfig()
                .setBlockCache(own(new LRUCache(32 << 20)))
                .setCacheIndexAndFilterBlocks(true)
                .setIndexType(IndexType.kTwoLevelIndexSearch)
                .setPartitionFilters(true)
                .setFilterPolicy(own(new BloomFilter(10)));
        org.rocksdb.Options options = own(new org.rocksdb.Options())
                .setCreateIfMissing(true)
                .setTableFormatConfig(blocks)
                .setCompressionType(CompressionType.LZ4_COMPRESSION)
                .setWriteBufferSize(32 << 20)
                .setMemtablePrefixBloomSizeRatio(0.05)
                .setMemtableWholeKeyFiltering(true)
                .setInfoLogLevel(InfoLogLevel.WARN_LEVEL)
                .setKeepLogFileNum(2);
        try {
            db = own(RocksDB.open(options, Files.createDirectories(directory).toString()));
        } catch (RocksDBException | IOException failure) {
            close();
            throw new IOException(failure);
        }
    }

    byte @Nullable [] get(byte[] key) {
        try {
            return pending.getFromBatchAndDB(db, reading, key);
        } catch (RocksDBException failure) {
            throw unchecked(failure);
        }
    }

    /** @param value null removes the key */
    void put(byte[] key, byte @Nullable [] value) {
        dropCursor();
        try {
            if (value == null) {
                pending.delete(key);
            } else {
                pending.put(key, value);
            }
        } catch (RocksDBException failure) {
            throw unchecked(failure);
        }
    }

    /** The first keys with that prefix that come after the given one, or from the start if that is the prefix itself. */
    List<byte[]> keys(byte[] prefix, byte[] after, int limit) {
        if (cursor == null) {
            cursor = pending.newIteratorWithBase(db.newIterator(reading), reading);
        }
        List<byte[]> keys = new ArrayList<>();
        for (cursor.seek(Arrays.copyOf(after, after.length + 1));
                cursor.isValid() && keys.size() < limit;
                cursor.next()) {
            byte[] key = cursor.key();
            if (key.length < prefix.length || !Arrays.equals(key, 0, prefix.length, prefix, 0, prefix.length)) {
                break;
            }
            keys.add(key);
        }
        try {
            cursor.status();
        } catch (RocksDBException failure) {
            throw unchecked(failure);
        }
        return keys;
    }

    void commit() {
        if (pending.count() == 0) {
            return;
        }
        dropCursor();
        try {
            db.write(writing, pending);
            pending.clear();
        } catch (RocksDBException failure) {
            throw unchecked(failure);
        }
    }

    /** Removes every key. */
    void clear() {
        dropCursor();
        pending.clear();
        try {
            db.deleteRange(new byte[] {0}, new byte[] {-1});
            db.compactRange();
        } catch (RocksDBException failure) {
            throw unchecked(failure);
        }
    }

    private void dropCursor() {
        if (cursor != null) {
            cursor.close();
            cursor = null;
        }
    }

    private <T extends AbstractNativeReference> T own(T resource) {
        resources.push(resource);
        return resource;
    }

    private static UncheckedIOException unchecked(RocksDBException failure) {
        return new UncheckedIOException(new IOException(failure));
    }

    @Override
    public void close() {
        dropCursor();
        resources.forEach(AbstractNativeReference::close);
    }
}

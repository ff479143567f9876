package dev.hotboard.app.importer;

import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;
import org.rocksdb.AbstractNativeReference;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.CompactionStyle;
import org.rocksdb.CompressionType;
import org.rocksdb.IndexType;
import org.rocksdb.LRUCache;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.WriteOptions;

/**
 * Sorts any number of entries by key in bounded memory, in a temporary RocksDB. Ctrl-C closes it from another thread,
 * hence the locking.
 */
public final class DiskSort implements AutoCloseable {
    private static final long WRITE_BUFFER_BYTES = 16L << 20;
    private static final long CACHE_BYTES = 8L << 20;

    private final Path directory;
    private final Thread onSignal = new Thread(this::discard, "sort-cleanup");
    private final Deque<AbstractNativeReference> handles = new ArrayDeque<>();
    private final WriteOptions unlogged;
    private final RocksDB store;
    private @Nullable RocksIterator cursor;
    private boolean discarded;

    public DiskSort(Path parent) {
        RocksDB.loadLibrary();
        try {
            directory = Files.createTempDirectory(parent, "hotboard-sort-");
        } catch (IOException failure) {
            throw unusable(parent, failure);
        }
        synchronized (this) {
            Runtime.getRuntime().addShutdownHook(onSignal);
            unlogged = own(new WriteOptions()).setDisableWAL(true);
            try {
                store = own(RocksDB.open(options(), directory.toString()));
            } catch (RocksDBException failure) {
                close();
                throw unusable(parent, failure);
            }
        }
    }

    /** It replaces an entry with the same key. */
    public synchronized void add(byte[] key, byte[] value) {
        requireOpen();
        try {
            store.put(unlogged, key, value);
        } catch (RocksDBException failure) {
            throw unusable(directory, failure);
        }
    }

    /** The entry with the next key, or null after the last. Entries added after the first call are not seen. */
    public synchronized Map.@Nullable Entry<byte[], byte[]> next() {
        requireOpen();
        if (cursor == null) {
            cursor = own(store.newIterator());
            cursor.seekToFirst();
        } else {
            cursor.next();
        }
        if (cursor.isValid()) {
            return Map.entry(cursor.key(), cursor.value());
        }
        try {
            cursor.status();
            return null;
        } catch (RocksDBException failure) {
            throw unusable(directory, failure);
        }
    }

    @Override
    public synchronized void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException alreadyExiting) {
            // The hook has nothing left to do.
        }
    }

    private Options options() {
        return own(new Options())
                .setCreateIfMissing(true)
                .setAvoidFlushDuringShutdown(true)
                .setWriteBufferSize(WRITE_BUFFER_BYTES)
                .setCompactionStyle(CompactionStyle.UNIVERSAL)
                .setLevel0FileNumCompactionTrigger(12)
                .setCompressionType(CompressionType.LZ4_COMPRESSION)
                .setMaxOpenFiles(128)
                .setTableFormatConfig(new BlockBasedTableConfig()
                        .setBlockSize(64 << 10)
                        .setIndexType(IndexType.kTwoLevelIndexSearch)
                        .setCacheIndexAndFilterBlocks(true)
                        .setBlockCache(own(new LRUCache(CACHE_BYTES))));
    }

    private <T extends AbstractNativeReference> T own(T handle) {
        handles.push(handle);
        return handle;
    }

    private synchronized void discard() {
        if (discarded) {
            return;
        }
        discarded = true;
        handles.forEach(AbstractNativeReference::close);
        try {
            Utils.delete(directory.toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void requireOpen() {
        if (discarded) {
            throw new StartupException("The command was stopped.");
        }
    }

    private static StartupException unusable(Path directory, Exception failure) {
        return new StartupException(
                "Cannot keep temporary files in " + directory + " (" + failure + "). --temp-dir names another place.",
                failure);
    }
}

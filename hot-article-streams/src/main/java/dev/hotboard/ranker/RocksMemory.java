package dev.hotboard.ranker;

import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.BloomFilter;
import org.rocksdb.Cache;
import org.rocksdb.CompressionType;
import org.rocksdb.Filter;
import org.rocksdb.InfoLogLevel;
import org.rocksdb.LRUCache;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;

/** The memory outside the heap that all of a process's stores share, and the options that keep them inside it. */
final class RocksMemory implements AutoCloseable {
    /** For a store whose rows are looked up one at a time. */
    static final int SMALL_BLOCKS = 4 << 10;
    /** For a store that a backlog reads in sorted batches, which touch nearly every block. */
    static final int LARGE_BLOCKS = 32 << 10;

    private static final long CACHE_BYTES = 128L << 20;
    private static final long WRITE_BUFFER_BYTES_PER_STORE = 32L << 20;
    private static final long DAY_SECONDS = 86_400;

    static {
        RocksDB.loadLibrary();
    }

    // Few shards, since the Bloom filter of a large file must fit into one.
    private final Cache cache = new LRUCache(CACHE_BYTES, 2, false, 0.75);
    private final Filter filter = new BloomFilter(10);
    private final long writeBufferBytes;

    RocksMemory(int partitions) {
        this.writeBufferBytes = WRITE_BUFFER_BYTES_PER_STORE / Math.max(2, partitions);
    }

    /** The caller closes them. */
    Options options(int blockBytes) {
        Options options = new Options();
        options.setCreateIfMissing(true)
                .setWriteBufferSize(writeBufferBytes)
                .setMemtablePrefixBloomSizeRatio(0.03)
                .setMemtableWholeKeyFiltering(true)
                .setCompressionType(CompressionType.LZ4_COMPRESSION)
                .setTargetFileSizeBase(32L << 20)
                // A commit in a backlog fills a write buffer or two, and each compaction rewrites a whole level.
                .setLevel0FileNumCompactionTrigger(8)
                // Deleted rows leave the disk within days even if nothing new is written.
                .setTtl(DAY_SECONDS)
                .setAllowFAllocate(false)
                .setInfoLogLevel(InfoLogLevel.ERROR_LEVEL)
                .setKeepLogFileNum(2)
                .setTableFormatConfig(new BlockBasedTableConfig()
                        .setBlockSize(blockBytes)
                        .setBlockCache(cache)
                        .setFilterPolicy(filter)
                        .setCacheIndexAndFilterBlocks(true)
                        .setPinL0FilterAndIndexBlocksInCache(true));
        return options;
    }

    @Override
    public void close() {
        filter.close();
        cache.close();
    }
}

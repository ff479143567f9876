package dev.hotboard.ranker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.kafka.streams.errors.ProcessorStateException;
import org.jspecify.annotations.Nullable;
import org.rocksdb.FlushOptions;
import org.rocksdb.Holder;
import org.rocksdb.Options;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.Slice;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/** Sorted rows of bytes in RocksDB. There is no write-ahead log: after a crash, the rows are restored from Kafka. */
final class RocksTable implements AutoCloseable {
    /** Sorts after every key that starts with UTF-8 text. */
    private static final byte AFTER_TEXT = (byte) 0xff;

    static final byte[] END = {AFTER_TEXT};

    private static final int PAGE_ROWS = 500;

    private final Options options;
    private final WriteOptions unlogged = new WriteOptions().setDisableWAL(true);
    private final RocksDB db;

    /** Takes over the options, and closes them. */
    RocksTable(Path directory, Options options) {
        this.options = options;
        try {
            this.db = RocksDB.open(options, Files.createDirectories(directory).toString());
        } catch (IOException | RocksDBException failure) {
            options.close();
            unlogged.close();
            throw new ProcessorStateException("Cannot open " + directory, failure);
        }
    }

    /** The end of the range of keys that continue the prefix with text or with nothing. */
    static byte[] endOf(byte[] prefix) {
        byte[] end = Arrays.copyOf(prefix, prefix.length + 1);
        end[prefix.length] = AFTER_TEXT;
        return end;
    }

    /** The first key after this one. */
    static byte[] after(byte[] key) {
        return Arrays.copyOf(key, key.length + 1);
    }

    /** Asks the filters first: for an absent key, {@code get} throws and catches a C++ exception. */
    byte @Nullable [] get(byte[] key) {
        Holder<byte[]> inMemory = new Holder<>();
        if (!db.keyMayExist(key, inMemory)) {
            return null;
        }
        // An empty value is also what RocksDB gives when it would have had to read a file's index.
        byte[] held = inMemory.getValue();
        try {
            return held != null && held.length > 0 ? held : db.get(key);
        } catch (RocksDBException failure) {
            throw new ProcessorStateException(failure);
        }
    }

    /** The values of the keys in their order, with null for an absent one. */
    List<byte @Nullable []> getAll(List<byte[]> keys) {
        try {
            return keys.isEmpty() ? List.of() : db.multiGetAsList(keys);
        } catch (RocksDBException failure) {
            throw new ProcessorStateException(failure);
        }
    }

    /** The first rows from {@code from} and before {@code to}. */
    List<StoreRow> scan(byte[] from, byte[] to, int limit) {
        return scan(from, to, limit, cursor -> new StoreRow(cursor.key(), cursor.value()));
    }

    /** The same without the values. */
    List<byte[]> keys(byte[] from, byte[] to, int limit) {
        return scan(from, to, limit, RocksIterator::key);
    }

    private <T> List<T> scan(byte[] from, byte[] to, int limit, Function<RocksIterator, T> reader) {
        List<T> found = new ArrayList<>();
        // With the bound, RocksDB does not pass over the deleted rows that follow the range.
        try (Slice bound = new Slice(to);
                ReadOptions bounded = new ReadOptions();
                RocksIterator cursor = db.newIterator(bounded.setIterateUpperBound(bound))) {
            for (cursor.seek(from); cursor.isValid(); cursor.next()) {
                found.add(reader.apply(cursor));
                if (found.size() == limit) {
                    break;
                }
            }
            cursor.status();
        } catch (RocksDBException failure) {
            throw new ProcessorStateException(failure);
        }
        return found;
    }

    long estimateRows() {
        try {
            return db.getLongProperty("rocksdb.estimate-num-keys");
        } catch (RocksDBException failure) {
            throw new ProcessorStateException(failure);
        }
    }

    void deleteAll(byte[] prefix) {
        try {
            db.deleteRange(unlogged, prefix, endOf(prefix));
        } catch (RocksDBException failure) {
            throw new ProcessorStateException(failure);
        }
    }

    void forEach(byte[] prefix, Consumer<StoreRow> action) {
        byte[] from = prefix;
        while (true) {
            List<StoreRow> page = scan(from, endOf(prefix), PAGE_ROWS);
            page.forEach(action);
            if (page.size() < PAGE_ROWS) {
                return;
            }
            from = after(page.get(PAGE_ROWS - 1).key());
        }
    }

    void write(List<StoreRow> rows) {
        if (rows.isEmpty()) {
            return;
        }
        try (WriteBatch batch = new WriteBatch()) {
            for (StoreRow row : rows) {
                if (row.isDeletion()) {
                    batch.delete(row.key());
                } else {
                    batch.put(row.key(), row.value());
                }
            }
            db.write(unlogged, batch);
        } catch (RocksDBException failure) {
            throw new ProcessorStateException(failure);
        }
    }

    @Override
    public void close() {
        try (options;
                unlogged;
                db;
                FlushOptions toDisk = new FlushOptions()) {
            db.flush(toDisk.setWaitForFlush(true).setAllowWriteStall(true));
        } catch (RocksDBException failure) {
            throw new ProcessorStateException(failure);
        }
    }
}

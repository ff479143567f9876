package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;

class RocksTableTest {
    @Test
    void readsAFileOfWhichNothingIsCached(@TempDir Path directory) throws RocksDBException {
        try (RocksMemory memory = new RocksMemory(1);
                Options options = memory.options(RocksMemory.SMALL_BLOCKS);
                RocksDB db = RocksDB.open(options, directory.toString())) {
            db.put(new byte[] {1}, new byte[] {42});
            db.put(new byte[] {3}, new byte[0]);
            db.compactRange();
        }

        assertThat(firstRead(directory, 1)).containsExactly(42);
        assertThat(firstRead(directory, 2)).isNull();
        assertThat(firstRead(directory, 3)).isEmpty();
    }

    private static byte[] firstRead(Path directory, int key) {
        try (RocksMemory memory = new RocksMemory(1);
                RocksTable table = new RocksTable(directory, memory.options(RocksMemory.SMALL_BLOCKS))) {
            return table.get(new byte[] {(byte) key});
        }
    }
}

package dev.hotboard.app.up;

import dev.hotboard.events.Text;
import dev.hotboard.localstack.Secrets;
import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;

/** The sole right to run servers in a data directory. The system takes it back when the process dies. */
final class DataDirectory implements AutoCloseable {
    /** Raise this when the layout changes, and convert older directories here. */
    private static final String FORMAT = "1";

    private final Path path;
    private final FileChannel lock;

    private DataDirectory(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Creates the directory if need be, for its owner alone. */
    static DataDirectory claim(Path path) {
        try {
            if (!Files.isDirectory(path)) {
                Files.setPosixFilePermissions(
                        Files.createDirectories(path), PosixFilePermissions.fromString("rwx------"));
            }
            FileChannel lock =
                    FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            try {
                if (lock.tryLock() == null) {
                    throw new StartupException(
                            "The data directory " + path
                                    + " is in use by another `hotboard up` or `hotboard infra`. Stop that, or choose another --data-dir.");
                }
                checkFormat(path);
                return new DataDirectory(path, lock);
            } catch (IOException | RuntimeException failure) {
                lock.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw new StartupException("Cannot use " + path + " as the data directory: " + failure, failure);
        }
    }

    Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private static void checkFormat(Path path) throws IOException {
        Path marker = path.resolve("format");
        if (!Files.exists(marker)) {
            Secrets.write(marker, FORMAT + "\n");
        }
        String found = Files.readString(marker).strip();
        if (!found.equals(FORMAT)) {
            throw new StartupException("The data directory " + path + " has format " + Text.quote(found)
                    + ", and this release knows only " + FORMAT + ". Use the release that wrote it, or a later one.");
        }
    }
}

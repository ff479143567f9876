package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** Lets one thread of one process at a time work on a shared directory. */
public final class FileMutex {
    // A file lock belongs to the whole JVM, so its threads need a lock of their own.
    private static final ConcurrentMap<Path, Object> MONITORS = new ConcurrentHashMap<>();

    private FileMutex() {}

    /** Waits for its turn, then runs the work. The lock is a file beside the directory. */
    public static void guard(Path directory, Directories.Filler work) throws IOException {
        Path file = Files.createDirectories(directory.getParent()).resolve(directory.getFileName() + ".lock");
        Object monitor = MONITORS.computeIfAbsent(file, unused -> new Object());
        synchronized (monitor) {
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                work.fill(directory);
            }
        }
    }
}

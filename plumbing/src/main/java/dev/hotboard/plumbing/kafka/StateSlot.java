package dev.hotboard.plumbing.kafka;

import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The lowest numbered directory that no other instance holds. It keeps a member id, so that one that restarts gets
 * its partitions back without waiting for its old session to end.
 */
public final class StateSlot implements AutoCloseable {
    /** Closing any channel to a file releases the whole process's lock on it, so a held file is not opened again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path directory;
    private final FileChannel lock;
    private final String memberId;

    private StateSlot(Path directory, FileChannel lock) throws IOException {
        this.directory = directory;
        this.lock = lock;
        Path file = directory.resolve("member-id");
        if (!Files.exists(file)) {
            Path draft = Files.writeString(
                    directory.resolve("member-id.new"), UUID.randomUUID().toString());
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
        this.memberId = Files.readString(file).strip();
    }

    public static StateSlot claim(Path root) {
        try {
            for (int number = 0; ; number++) {
                Path directory = Files.createDirectories(root.resolve(Integer.toString(number)))
                        .toRealPath();
                if (HELD.add(directory)) {
                    FileChannel channel = FileChannel.open(
                            directory.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    if (channel.tryLock() != null) {
                        return new StateSlot(directory, channel);
                    }
                    channel.close();
                    HELD.remove(directory);
                }
            }
        } catch (IOException failure) {
            throw new StartupException("Cannot keep state in " + root + ": " + failure, failure);
        }
    }

    public Path directory() {
        return directory;
    }

    public String memberId() {
        return memberId;
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            HELD.remove(directory);
        }
    }
}

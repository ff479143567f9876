package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.kafka.common.utils.Utils;

/** Creates and deletes whole directories. */
public final class Directories {
    /** Puts the first content into an empty directory. */
    @FunctionalInterface
    public interface Filler {
        void fill(Path directory) throws IOException;
    }

    private Directories() {}

    /** Creates the directory unless it exists. It appears complete or not at all, whenever the process dies. */
    public static void createOnce(Path directory, Filler filler) throws IOException {
        if (Files.exists(directory)) {
            return;
        }
        Path draft = directory.resolveSibling(directory.getFileName() + ".new");
        delete(draft);
        filler.fill(Files.createDirectories(draft));
        Files.move(draft, directory, StandardCopyOption.ATOMIC_MOVE);
    }

    public static void delete(Path directory) throws IOException {
        Utils.delete(directory.toFile());
    }
}

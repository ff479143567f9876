package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One package's place in the cache. A conda environment cannot be moved into place, because its files name their own
 * path; so a marker file stands beside it for as long as it is incomplete.
 */
final class CondaInstall {
    private final CondaPackage wanted;
    private final Path cache;
    private final Path prefix;
    private final Path program;
    private final Path incomplete;

    CondaInstall(CondaPackage wanted, Path cache) {
        this.wanted = wanted;
        this.cache = cache;
        this.prefix = cache.resolve(wanted.folder());
        this.program = prefix.resolve("bin").resolve(wanted.program());
        this.incomplete = cache.resolve(wanted.folder() + ".incomplete");
    }

    Path ensure(Supplier<Path> installer, Consumer<String> progress) {
        if (isComplete()) {
            return program;
        }
        try {
            // One lock for all packages: two installers at once could damage the downloads that they share.
            FileMutex.guard(cache.resolve("install"), unused -> {
                if (!isComplete()) {
                    install(installer.get(), progress);
                }
            });
        } catch (IOException e) {
            throw new LocalStackException("cannot install " + wanted.spec() + " into " + prefix + ": " + e, e);
        }
        return program;
    }

    private boolean isComplete() {
        return Files.isExecutable(program) && !Files.exists(incomplete);
    }

    private void install(Path installer, Consumer<String> progress) throws IOException {
        progress.accept("Installing " + wanted.spec() + " from conda-forge into " + prefix + " (only this once)");
        ChildProcess child = new ChildProcess(wanted.folder() + "-install", cache);
        child.endLeftover();
        Files.writeString(incomplete, "");
        Directories.delete(prefix);
        child.run(List.of(
                installer.toString(),
                "create",
                "--yes",
                "--prefix",
                prefix.toString(),
                "--channel",
                "conda-forge",
                "--override-channels",
                wanted.spec()));
        if (!Files.isExecutable(program)) {
            throw new LocalStackException(wanted.spec() + " was installed, but " + program + " is missing");
        }
        Files.delete(incomplete);
    }
}

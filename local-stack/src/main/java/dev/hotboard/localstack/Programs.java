package dev.hotboard.localstack;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds a server's program on {@code PATH}, or else installs it once into the user's cache. */
public final class Programs {
    private final String searchPath;
    private final Path cache;
    private final Consumer<String> progress;

    /** Reads {@code PATH}, {@code XDG_CACHE_HOME} and {@code HOME} from the given environment. */
    public Programs(Map<String, String> environment, Consumer<String> progress) {
        String cacheHome = environment.getOrDefault("XDG_CACHE_HOME", "");
        String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
        this.searchPath = environment.getOrDefault("PATH", "");
        this.cache = (cacheHome.isEmpty() ? Path.of(home, ".cache") : Path.of(cacheHome))
                .resolve("hotboard")
                .toAbsolutePath();
        this.progress = progress;
    }

    /** The folder that packages are installed under. */
    public Path cache() {
        return cache;
    }

    /** The package's program: the first on {@code PATH} that suits, else the cache's, installed if need be. */
    public Path locate(CondaPackage wanted, Predicate<Path> suits) {
        return onPath(wanted.program()).filter(suits).findFirst().orElseGet(() -> install(wanted, cache));
    }

    /** The package's program under that folder, installed if need be. */
    Path install(CondaPackage wanted, Path folder) {
        return new CondaInstall(wanted, folder).ensure(() -> installer(wanted), progress);
    }

    /** Every executable of that name on {@code PATH}, in order. */
    public Stream<Path> onPath(String program) {
        return Stream.of(searchPath.split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder, program).toAbsolutePath())
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file));
    }

    /** What the program prints for {@code --version}; empty if it cannot be run. */
    public static Optional<String> versionOf(Path program) {
        try (var output = ChildProcess.builderFor(List.of(program.toString(), "--version"))
                .redirectErrorStream(true)
                .start()
                .getInputStream()) {
            return Optional.of(new String(output.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private Path installer(CondaPackage wanted) {
        return Stream.of("micromamba", "mamba", "conda")
                .flatMap(this::onPath)
                .findFirst()
                .orElseThrow(
                        () -> new LocalStackException(
                                "no suitable " + wanted.program()
                                        + " is on PATH, nor micromamba, mamba or conda to install " + wanted.spec()
                                        + " with; install one of them (https://mamba.readthedocs.io explains micromamba) and try again"));
    }
}

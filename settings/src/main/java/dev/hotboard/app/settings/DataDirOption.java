package dev.hotboard.app.settings;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --data-dir} option that every command mixes in. */
public final class DataDirOption {
    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "Where data and the env file are (default: .hotboard).")
    private @Nullable Path given;

    public Path path() {
        return pathOr(".hotboard");
    }

    public Path pathOr(String fallback) {
        return (given == null ? Path.of(fallback) : given).toAbsolutePath().normalize();
    }

    public boolean isGiven() {
        return given != null;
    }

    public Settings settings() {
        return Settings.load(path(), System.getenv());
    }
}

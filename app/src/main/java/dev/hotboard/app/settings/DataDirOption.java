package dev.hotboard.app.settings;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The {@code --data-dir} option that every command mixes in. */
public final class DataDirOption {
    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "Where data and the env file are (default: .hotboard).")
    private Path path = Path.of(".hotboard");

    public Path path() {
        return path.toAbsolutePath().normalize();
    }

    public Settings settings() {
        return Settings.load(path(), System.getenv());
    }
}

package dev.hotboard.app.up;

import static dev.hotboard.app.settings.SettingsCatalog.SOURCE;
import static dev.hotboard.app.settings.SettingsCatalog.SOURCE_PASSWORD;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.source.SourceCheck;
import dev.hotboard.source.SourceFile;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Checks a source before anything is started for it.
 *
 * @param hasLists whether the data directory has been used with a source, and so may have lists to serve
 */
record SourcePreflight(Settings settings, boolean hasLists, Consumer<String> progress) {
    /** @throws StartupException once the faults are printed */
    void run() {
        Path file = settings.get(SOURCE);
        SourceFile source = SourceFile.read(file);
        progress.accept("Checking the source " + file);
        SourceCheck.Result result = SourceCheck.run(source, settings.get(SOURCE_PASSWORD));
        Stream.concat(result.notes().stream(), result.faults().stream())
                .flatMap(String::lines)
                .forEach(progress);
        int faults = result.faults().size();
        if (hasLists && !result.reachable()) {
            progress.accept("Starting without the site's database. The lists stand still until it answers.");
        } else if (faults > 0) {
            throw new StartupException("The source has " + (faults == 1 ? "1 fault" : faults + " faults")
                    + ", printed above. Nothing was started.");
        }
    }
}

package dev.hotboard.app.up;

import static dev.hotboard.app.settings.SettingsCatalog.SOURCE_PASSWORD;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.localstack.Secrets;
import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A data directory's {@code env} file: the settings of its last start, which other commands read. */
record EnvFile(Path dataDir, Consumer<String> notices) {
    Map<String, String> read() {
        return Settings.readFile(dataDir);
    }

    void write(Map<String, String> values) {
        StringBuilder lines = new StringBuilder();
        Map<String, String> stored = new TreeMap<>(values);
        // It opens the site's database, and this directory gets copied and backed up.
        stored.remove(SOURCE_PASSWORD.name());
        stored.forEach((name, value) -> {
            if (value.contains("\n") || value.contains("\r")) {
                notices.accept(name + " has several lines and is left out of the env file; give it to each command");
            } else if (isSetting(name)) {
                lines.append(name).append('=').append(value).append('\n');
            }
        });
        try {
            Secrets.write(Settings.file(dataDir), lines.toString());
        } catch (IOException failure) {
            throw new StartupException("Cannot write " + Settings.file(dataDir) + ": " + failure, failure);
        }
    }

    /** Leaves the file alone unless a value changes. */
    void replaceValues(UnaryOperator<String> replacement) {
        Map<String, String> values = read();
        values.replaceAll((name, value) -> replacement.apply(value));
        if (!values.equals(read())) {
            write(values);
        }
    }

    private static boolean isSetting(String name) {
        return name.startsWith(RunSettings.KAFKA_PREFIX)
                || SettingsCatalog.all().stream()
                        .anyMatch(setting -> setting.name().equals(name));
    }
}

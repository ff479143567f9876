package dev.hotboard.app.settings;

import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The values of the settings, all checked. An empty value means the default. */
public final class Settings {
    static final String PREFIX = "HOTBOARD_";
    private static final String KAFKA_PREFIX = PREFIX + "KAFKA_";

    private final Map<String, String> values = new TreeMap<>();

    /** Throws a {@link StartupException} that names the first wrong setting. */
    public Settings(Map<String, String> variables) {
        variables.forEach((name, value) -> {
            if (name.startsWith(PREFIX) && !value.isBlank()) {
                values.put(name, value);
            }
        });
        SettingsCatalog.all().forEach(this::find);
    }

    /** The data directory's {@code env} file, with the environment over it. */
    public static Settings load(Path dataDir, Map<String, String> environment) {
        Map<String, String> variables = readFile(dataDir);
        variables.putAll(environment);
        return new Settings(variables);
    }

    public static Path file(Path dataDir) {
        return dataDir.resolve("env");
    }

    /** The {@code NAME=value} lines of the data directory's {@code env} file, if it has one. */
    public static Map<String, String> readFile(Path dataDir) {
        Map<String, String> variables = new HashMap<>();
        Path file = file(dataDir);
        try {
            if (Files.exists(file)) {
                for (String line : Files.readAllLines(file)) {
                    String[] parts = line.split("=", 2);
                    if (parts.length == 2) {
                        variables.put(parts[0].strip(), parts[1]);
                    }
                }
            }
            return variables;
        } catch (IOException unreadable) {
            throw new StartupException("Cannot read " + file + ": " + unreadable, unreadable);
        }
    }

    /** The value or the default; a {@link StartupException} if there is neither. */
    public <T> T get(Setting<T> setting) {
        return find(setting)
                .orElseThrow(
                        () -> new StartupException(
                                setting.name()
                                        + " is not set. Set it, or pass the --data-dir of a running `hotboard up` or `hotboard infra`."));
    }

    public <T> Optional<T> find(Setting<T> setting) {
        try {
            return Optional.ofNullable(values.getOrDefault(setting.name(), setting.fallback()))
                    .map(setting.parser());
        } catch (IllegalArgumentException wrong) {
            throw new StartupException(setting.name() + " " + wrong.getMessage() + ".", wrong);
        }
    }

    /** The variables that were given, as text. */
    public Map<String, String> given() {
        return new TreeMap<>(values);
    }

    /** Kafka's own settings: {@code HOTBOARD_KAFKA_SASL_MECHANISM} becomes {@code sasl.mechanism}. */
    public Map<String, String> kafkaClientSettings() {
        Map<String, String> client = new HashMap<>();
        values.forEach((name, value) -> {
            if (name.startsWith(KAFKA_PREFIX) && !name.equals(SettingsCatalog.KAFKA_SERVERS.name())) {
                client.put(
                        name.substring(KAFKA_PREFIX.length())
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '.'),
                        value);
            }
        });
        client.put("bootstrap.servers", get(SettingsCatalog.KAFKA_SERVERS));
        return client;
    }
}

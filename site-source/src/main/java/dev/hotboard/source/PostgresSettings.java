package dev.hotboard.source;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;
import java.util.UUID;

/** Debezium's configuration for {@code pgoutput}, through a slot and a publication that exist already. */
final class PostgresSettings {
    private PostgresSettings() {}

    static Properties of(SourceFile file, String password) {
        String name = "hotboard-" + UUID.randomUUID();
        Properties settings = new Properties();
        try (InputStream fixed = PostgresSettings.class.getResourceAsStream("debezium-postgres.properties")) {
            settings.load(fixed);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        settings.setProperty("name", name);
        settings.setProperty("topic.prefix", name);
        settings.setProperty("database.user", file.address().user());
        settings.setProperty("database.password", password);
        settings.setProperty("slot.name", file.slot());
        settings.setProperty("publication.name", file.slot());
        Properties options =
                requireNonNull(org.postgresql.Driver.parseURL(file.address().url(), null));
        for (String option : options.stringPropertyNames()) {
            String setting = switch (option) {
                case "PGHOST" -> "database.hostname";
                case "PGPORT" -> "database.port";
                case "PGDBNAME" -> "database.dbname";
                default -> (option.startsWith("ssl") ? "database." : "driver.") + option;
            };
            settings.putIfAbsent(setting, options.getProperty(option));
        }
        return settings;
    }
}

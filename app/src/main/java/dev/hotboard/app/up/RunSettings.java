package dev.hotboard.app.up;

import static dev.hotboard.app.settings.SettingsCatalog.ADMIN_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.COMMENT_WEIGHT;
import static dev.hotboard.app.settings.SettingsCatalog.HALF_LIFE;
import static dev.hotboard.app.settings.SettingsCatalog.INGEST_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.JWT_SECRET;
import static dev.hotboard.app.settings.SettingsCatalog.KAFKA_SERVERS;
import static dev.hotboard.app.settings.SettingsCatalog.LIKE_WEIGHT;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_PASSWORD;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_URL;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_USER;
import static dev.hotboard.app.settings.SettingsCatalog.REDIS_URL;
import static dev.hotboard.app.settings.SettingsCatalog.RETENTION_DAYS;
import static dev.hotboard.app.settings.SettingsCatalog.TOP_SIZE;
import static dev.hotboard.app.settings.SettingsCatalog.UNRANKED_BOARDS;
import static dev.hotboard.app.settings.SettingsCatalog.VIEW_WEIGHT;
import static dev.hotboard.app.settings.SettingsCatalog.ZONE;

import dev.hotboard.app.settings.Setting;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.events.Text;
import dev.hotboard.localstack.LocalStack;
import dev.hotboard.localstack.MySqlServer;
import dev.hotboard.localstack.Secrets;
import dev.hotboard.localstack.Server;
import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The settings of one run of {@code up} or {@code infra}. They come from the real environment; of the last run's
 * {@code env} file, only the secrets and the retention carry over.
 */
final class RunSettings {
    private static final List<Setting<?>> SECRETS = List.of(JWT_SECRET, INGEST_TOKEN, ADMIN_TOKEN);
    private static final List<Setting<?>> RANKING = List.of(
            ZONE, LIKE_WEIGHT, COMMENT_WEIGHT, VIEW_WEIGHT, TOP_SIZE, HALF_LIFE, RETENTION_DAYS, UNRANKED_BOARDS);

    private final Map<String, String> values;

    /** @throws StartupException naming the first setting that is wrong */
    RunSettings(Map<String, String> environment) {
        values = new Settings(environment).given();
        if (has(MYSQL_URL) != has(MYSQL_USER) || (has(MYSQL_PASSWORD) && !has(MYSQL_URL))) {
            throw new StartupException("Set " + MYSQL_URL.name() + " and " + MYSQL_USER.name()
                    + " to use your own MySQL, or neither of them nor " + MYSQL_PASSWORD.name()
                    + " to have one started.");
        }
    }

    void set(Setting<?> setting, String value) {
        values.put(setting.name(), value);
    }

    boolean has(Setting<?> setting) {
        return values.containsKey(setting.name());
    }

    /** Keeps the last run's secrets and retention, makes the missing secrets, and points out the ranking settings that differ. */
    void follow(Map<String, String> lastRun, Consumer<String> notices) {
        for (Setting<?> secret : SECRETS) {
            String kept = lastRun.getOrDefault(secret.name(), "");
            values.putIfAbsent(secret.name(), kept.isBlank() ? Secrets.generate() : kept);
        }
        // Falling back to the default would delete the history of a longer one.
        values.computeIfAbsent(RETENTION_DAYS.name(), lastRun::get);
        RANKING.forEach(setting -> values.computeIfAbsent(setting.name(), name -> setting.fallback()));
        // The file may have been edited, and a wrong secret must stop the start before any server runs.
        Map<String, String> checked = settings().given();
        for (Setting<?> setting : RANKING) {
            String before = lastRun.get(setting.name());
            String now = checked.getOrDefault(setting.name(), "");
            if (before != null && !before.equals(now)) {
                notices.accept(setting.name() + " was " + Text.quote(before) + " at the last start and is now "
                        + Text.quote(now));
            }
        }
    }

    /** Goes back to the last run's retention, so that one which the ranker refuses does not carry over. */
    void restoreRetention(Map<String, String> lastRun) {
        values.compute(RETENTION_DAYS.name(), (name, refused) -> lastRun.get(name));
    }

    /** Fills in the addresses of the servers that were not given, and returns those servers. */
    List<Server> useMissingServers(LocalStack stack) {
        List<Server> missing = new ArrayList<>();
        if (claim(MYSQL_URL, stack.mysql().url())) {
            set(MYSQL_USER, MySqlServer.USER);
            set(MYSQL_PASSWORD, stack.mysql().password());
            missing.add(stack.mysql());
        }
        if (claim(REDIS_URL, stack.redis().url().toString())) {
            missing.add(stack.redis());
        }
        if (claim(KAFKA_SERVERS, stack.kafka().servers())) {
            missing.add(stack.kafka());
        }
        return missing;
    }

    Settings settings() {
        return new Settings(values);
    }

    /** Writes the file that other commands read. */
    void write(Path dataDir, Consumer<String> notices) {
        StringBuilder lines = new StringBuilder();
        values.forEach((name, value) -> {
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

    /** A shell that has loaded the env file gives this directory's own servers, which still have to be started. */
    private boolean claim(Setting<?> setting, String local) {
        return local.equals(values.computeIfAbsent(setting.name(), name -> local));
    }

    private static boolean isSetting(String name) {
        return name.startsWith("HOTBOARD_KAFKA_")
                || SettingsCatalog.all().stream()
                        .anyMatch(setting -> setting.name().equals(name));
    }
}

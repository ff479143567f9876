package dev.hotboard.app.up;

import static dev.hotboard.app.settings.SettingsCatalog.ADMIN_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.COMMENT_WEIGHT;
import static dev.hotboard.app.settings.SettingsCatalog.HALF_LIFE;
import static dev.hotboard.app.settings.SettingsCatalog.HISTORY_DAYS;
import static dev.hotboard.app.settings.SettingsCatalog.INGEST_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.JWT_SECRET;
import static dev.hotboard.app.settings.SettingsCatalog.KAFKA_SERVERS;
import static dev.hotboard.app.settings.SettingsCatalog.LIKE_WEIGHT;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_PASSWORD;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_URL;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_USER;
import static dev.hotboard.app.settings.SettingsCatalog.REDIS_URL;
import static dev.hotboard.app.settings.SettingsCatalog.RETENTION_DAYS;
import static dev.hotboard.app.settings.SettingsCatalog.SOURCE;
import static dev.hotboard.app.settings.SettingsCatalog.TOP_SIZE;
import static dev.hotboard.app.settings.SettingsCatalog.UNRANKED_BOARDS;
import static dev.hotboard.app.settings.SettingsCatalog.URL;
import static dev.hotboard.app.settings.SettingsCatalog.VIEW_WEIGHT;
import static dev.hotboard.app.settings.SettingsCatalog.ZONE;

import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Setting;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.Text;
import dev.hotboard.localstack.LocalStack;
import dev.hotboard.localstack.MySqlServer;
import dev.hotboard.localstack.Secrets;
import dev.hotboard.localstack.Server;
import dev.hotboard.plumbing.health.StartupException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The settings of one run of {@code up} or {@code infra}: those of the last start, with the real environment over them.
 * An empty value in the environment resets a setting.
 */
final class RunSettings {
    static final String KAFKA_PREFIX = "HOTBOARD_KAFKA_";

    private static final List<Setting<?>> SECRETS = List.of(JWT_SECRET, INGEST_TOKEN, ADMIN_TOKEN);
    private static final List<Setting<?>> RANKING = List.of(
            ZONE,
            LIKE_WEIGHT,
            COMMENT_WEIGHT,
            VIEW_WEIGHT,
            TOP_SIZE,
            HALF_LIFE,
            RETENTION_DAYS,
            HISTORY_DAYS,
            UNRANKED_BOARDS);

    private final Set<String> named;
    private final Map<String, String> values;

    /** @throws StartupException naming the first setting that is wrong */
    RunSettings(Map<String, String> environment) {
        named = Set.copyOf(environment.keySet());
        values = new Settings(environment).given();
    }

    void set(Setting<?> setting, String value) {
        values.put(setting.name(), value);
    }

    boolean has(Setting<?> setting) {
        return values.containsKey(setting.name());
    }

    /**
     * Takes over the last start's source unless another is given, with a path that holds in any working directory.
     *
     * @throws StartupException if the board's articles and a site's, whose ids may be the same, would share the lists
     */
    void followSource(Map<String, String> lastRun) {
        String last = lastRun.getOrDefault(SOURCE.name(), "");
        if (last.isBlank()) {
            if (has(SOURCE) && lastRun.containsKey(MYSQL_URL.name())) {
                throw new StartupException("This data directory belongs to Hotboard's own board, whose articles would"
                        + " mix with the source's. Choose another --data-dir.");
            }
        } else if (isReset(SOURCE)) {
            throw holdsSource();
        } else {
            values.putIfAbsent(SOURCE.name(), last);
        }
        values.computeIfPresent(
                SOURCE.name(), (name, file) -> Path.of(file).toAbsolutePath().toString());
    }

    static StartupException holdsSource() {
        return new StartupException("This data directory holds the lists of a source, whose articles would mix with"
                + " those of Hotboard's own board. Name the source's file again, or choose another --data-dir.");
    }

    /**
     * Takes over what the environment does not name, fills in the missing secrets and servers, and points out the ranking
     * settings that change.
     *
     * @return the directory's own servers that this run uses
     * @throws StartupException if the result is wrong, as it can be once the file has been edited
     */
    List<Server> follow(Map<String, String> lastRun, LocalStack stack, Consumer<String> notices) {
        held(lastRun, stack).forEach(values::putIfAbsent);
        for (Setting<?> secret : SECRETS) {
            // A secret has no default to go back to, and a new one would sign everybody out.
            String kept = lastRun.getOrDefault(secret.name(), "");
            values.putIfAbsent(secret.name(), kept.isBlank() ? Secrets.generate() : kept);
        }
        RANKING.forEach(setting -> values.computeIfAbsent(setting.name(), name -> setting.fallback()));
        if (has(MYSQL_URL) != has(MYSQL_USER) || (has(MYSQL_PASSWORD) && !has(MYSQL_URL))) {
            throw new StartupException("Set " + MYSQL_URL.name() + " and " + MYSQL_USER.name()
                    + " to use your own MySQL, or neither of them nor " + MYSQL_PASSWORD.name()
                    + " to have one started.");
        }
        var unused = RankingSettings.historyDays(settings());
        Map<String, String> checked = settings().given();
        for (Setting<?> setting : RANKING) {
            String before = lastRun.get(setting.name());
            String now = checked.getOrDefault(setting.name(), "");
            if (before != null && !before.equals(now)) {
                notices.accept(setting.name() + " was " + Text.quote(before) + " at the last start and is now "
                        + Text.quote(now));
            }
        }
        return useMissingServers(stack);
    }

    Settings settings() {
        return new Settings(values);
    }

    Map<String, String> values() {
        return Map.copyOf(values);
    }

    /** A login goes with its server: it is not kept when that is reset, nor lent by the directory's own to another. */
    private Map<String, String> held(Map<String, String> lastRun, LocalStack stack) {
        Map<String, String> held = new HashMap<>(lastRun);
        if (isReset(MYSQL_URL) || stack.mysql().url().equals(held.get(MYSQL_URL.name()))) {
            List.of(MYSQL_URL, MYSQL_USER, MYSQL_PASSWORD).forEach(setting -> held.remove(setting.name()));
        }
        if (isReset(KAFKA_SERVERS) && !stack.kafka().servers().equals(held.get(KAFKA_SERVERS.name()))) {
            held.keySet().removeIf(name -> name.startsWith(KAFKA_PREFIX));
        }
        // A loopback address follows each command's port.
        if (held.getOrDefault(URL.name(), "").startsWith("http://" + Server.HOST + ":")) {
            held.remove(URL.name());
        }
        held.keySet().removeAll(named);
        held.values().removeIf(String::isBlank);
        return held;
    }

    private boolean isReset(Setting<?> setting) {
        return named.contains(setting.name()) && !has(setting);
    }

    private List<Server> useMissingServers(LocalStack stack) {
        List<Server> missing = new ArrayList<>();
        if (!has(SOURCE) && claim(MYSQL_URL, stack.mysql().url())) {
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

    /** The env file, and a shell that has loaded it, name this directory's own servers, which still have to be started. */
    private boolean claim(Setting<?> setting, String local) {
        return local.equals(values.computeIfAbsent(setting.name(), name -> local));
    }
}

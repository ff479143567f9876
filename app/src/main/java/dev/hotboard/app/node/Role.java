package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.ADMIN_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.INGEST_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.JWT_SECRET;

import dev.hotboard.app.settings.Setting;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The jobs that a process can take on, in the order in which they start. */
public enum Role {
    RANKER,
    RELAY,
    USER,
    ARTICLE,
    COMMENT,
    LIKE,
    VIEW,
    QUERY,
    NOTIFIER,
    GATEWAY,
    SOURCE;

    /** The roles that {@code all} stands for: those that rank a site's own tables if there is a source, else the board's. */
    public static Set<Role> all(Settings settings) {
        Set<Role> roles = EnumSet.of(RANKER, QUERY, GATEWAY, SOURCE);
        settings.find(SettingsCatalog.OUTBOX_URL).ifPresent(any -> roles.add(RELAY));
        return hasSource(settings) ? roles : EnumSet.range(RANKER, GATEWAY);
    }

    /** The roles that these names stand for where there is no source; {@code write} and {@code all} are groups. */
    public static Set<Role> named(Collection<String> names) {
        return named(names, EnumSet.range(RANKER, GATEWAY));
    }

    /** The roles that these names stand for under these settings. */
    public static Set<Role> named(Collection<String> names, Settings settings) {
        return named(names, all(settings));
    }

    private static Set<Role> named(Collection<String> names, Set<Role> all) {
        Set<Role> roles = EnumSet.noneOf(Role.class);
        for (String given : names) {
            String name = given.strip().toLowerCase(Locale.ROOT);
            switch (name) {
                case "all" -> roles.addAll(all);
                case "write" -> roles.addAll(EnumSet.range(USER, VIEW));
                default ->
                    roles.add(Arrays.stream(values())
                            .filter(role -> role.label().equals(name))
                            .findAny()
                            .orElseThrow(() -> new StartupException(Text.quote(given) + " is not a role. The roles are "
                                    + Arrays.stream(values()).map(Role::label).toList() + ", write and all.")));
            }
        }
        return roles;
    }

    private static boolean hasSource(Settings settings) {
        return settings.find(SettingsCatalog.SOURCE).isPresent();
    }

    /** Refuses settings that the role must not start with. */
    void check(Settings settings) {
        if (isOfBoard() && hasSource(settings)) {
            throw new StartupException(
                    "The " + label() + " role is a part of Hotboard's own board, and an installation with "
                            + SettingsCatalog.SOURCE.name() + " has none. Leave the role out.");
        }
        if (this == SOURCE && !hasSource(settings)) {
            throw new StartupException("The source role needs " + SettingsCatalog.SOURCE.name()
                    + ", the file that names the site's tables.");
        }
        secrets().forEach(settings::get);
    }

    boolean isOfBoard() {
        return this == NOTIFIER || EnumSet.range(USER, VIEW).contains(this);
    }

    /** The secrets without which the role must not start. */
    private List<Setting<String>> secrets() {
        return switch (this) {
            case RANKER, RELAY, SOURCE -> List.of();
            case USER, COMMENT, LIKE, VIEW, NOTIFIER, GATEWAY -> List.of(JWT_SECRET);
            case ARTICLE -> List.of(JWT_SECRET, ADMIN_TOKEN);
            case QUERY -> List.of(INGEST_TOKEN, ADMIN_TOKEN);
        };
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}

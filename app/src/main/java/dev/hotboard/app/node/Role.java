package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.ADMIN_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.INGEST_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.JWT_SECRET;

import dev.hotboard.app.settings.Setting;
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
    GATEWAY;

    /** The roles that these names stand for; {@code write} and {@code all} are groups. */
    public static Set<Role> named(Collection<String> names) {
        Set<Role> roles = EnumSet.noneOf(Role.class);
        for (String given : names) {
            String name = given.strip().toLowerCase(Locale.ROOT);
            switch (name) {
                case "all" -> roles.addAll(EnumSet.allOf(Role.class));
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

    /** The secrets without which the role must not start. */
    List<Setting<String>> secrets() {
        return switch (this) {
            case RANKER, RELAY -> List.of();
            case USER, COMMENT, LIKE, VIEW, NOTIFIER, GATEWAY -> List.of(JWT_SECRET);
            case ARTICLE -> List.of(JWT_SECRET, ADMIN_TOKEN);
            case QUERY -> List.of(INGEST_TOKEN, ADMIN_TOKEN);
        };
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}

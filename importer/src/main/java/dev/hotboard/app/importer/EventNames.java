package dev.hotboard.app.importer;

import dev.hotboard.events.EventType;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a file's event names mean. */
final class EventNames {
    private static final List<EventType> TYPES = List.of(EventType.values());

    private final Map<String, EventType> types = new HashMap<>();
    private final Set<String> ignored = new HashSet<>();

    EventNames(MappingOptions mapping) {
        TYPES.forEach(type -> types.put(NameMatching.key(type.name()), type));
        Map<String, EventType> own = Map.copyOf(types);
        mapping.ignored.forEach(name -> ignored.add(NameMatching.key(name)));
        mapping.events.forEach((name, meaning) -> {
            EventType type = own.get(NameMatching.key(meaning));
            if (type == null) {
                throw new StartupException("--event takes NAME=TYPE, and " + Text.quote(meaning)
                        + " is not one of the types " + TYPES + ".");
            }
            if (ignored.contains(NameMatching.key(name))) {
                throw new StartupException(Text.quote(name) + " is named by both --event and --ignore.");
            }
            types.put(NameMatching.key(name), type);
        });
    }

    /** The type, or nothing if rows of this name are to be ignored. */
    Optional<EventType> meaning(String name) throws InvalidEventException {
        String key = NameMatching.key(name);
        if (ignored.contains(key)) {
            return Optional.empty();
        }
        EventType type = types.get(key);
        if (type == null) {
            throw new InvalidEventException("type " + Text.quote(name)
                    + " is unknown; give its meaning with --event NAME=TYPE, or leave it out with --ignore NAME");
        }
        return Optional.of(type);
    }
}

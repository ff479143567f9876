package dev.hotboard.plumbing.health;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The parts of a process that report their state. */
public final class Health {
    private final Map<String, Supplier<PartState>> parts;
    private final String prefix;

    public Health() {
        this(new ConcurrentHashMap<>(), "");
    }

    private Health(Map<String, Supplier<PartState>> parts, String prefix) {
        this.parts = parts;
        this.prefix = prefix;
    }

    /** The same health, in which the names of new parts get this start. */
    public Health under(String start) {
        return new Health(parts, prefix + start);
    }

    /** The supplier runs on a request's thread, so it must answer from memory. */
    public void register(String name, Supplier<PartState> state) {
        parts.put(prefix + name, state);
    }

    public SortedMap<String, PartState> parts() {
        SortedMap<String, PartState> states = new TreeMap<>();
        parts.forEach((name, state) -> states.put(name, state.get()));
        return states;
    }
}

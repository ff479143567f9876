package dev.hotboard.app.node;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.http.Routes;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a role is built from, and where it leaves its routes and the things to close. Used by one thread. */
final class Wiring implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Wiring.class);

    private final Settings settings;
    private final Path dataDir;
    private final Set<Role> roles;
    private final Monitor monitor;
    private final Servers servers;
    private final List<Routes> routes = new ArrayList<>();
    private final Map<Class<?>, Object> shared = new HashMap<>();
    private final Deque<AutoCloseable> owned = new ArrayDeque<>();

    Wiring(Settings settings, Path dataDir, Set<Role> roles, Monitor monitor) {
        this.roles = roles;
        this.settings = settings;
        this.dataDir = dataDir;
        this.monitor = monitor;
        this.servers = new Servers(this);
    }

    Settings settings() {
        return settings;
    }

    /** Several processes may share it. */
    Path dataDir() {
        return dataDir;
    }

    boolean runs(Role role) {
        return roles.contains(role);
    }

    Monitor monitor() {
        return monitor;
    }

    Servers servers() {
        return servers;
    }

    void serve(Routes feature) {
        routes.add(feature);
    }

    /** For the most requested routes, since the router tries them one after the other. */
    void serveFirst(Routes feature) {
        routes.add(0, feature);
    }

    List<Routes> routes() {
        return List.copyOf(routes);
    }

    /** The one instance of a type that several roles of this process use. */
    <T> T shared(Class<T> type, Supplier<T> first) {
        if (!shared.containsKey(type)) {
            shared.put(type, first.get());
        }
        return type.cast(shared.get(type));
    }

    /** Closes the resource with the process, before everything that was owned earlier. */
    <T extends AutoCloseable> T own(T resource) {
        owned.push(resource);
        return resource;
    }

    @Override
    public void close() {
        while (!owned.isEmpty()) {
            AutoCloseable resource = owned.pop();
            try {
                resource.close();
            } catch (Exception failure) {
                LOG.warn(
                        "{} did not close; the rest still does",
                        resource.getClass().getSimpleName(),
                        failure);
            }
        }
    }
}

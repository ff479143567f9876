package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.BIND;
import static dev.hotboard.app.settings.SettingsCatalog.REDIS_URL;
import static dev.hotboard.app.settings.SettingsCatalog.UPSTREAMS;

import dev.hotboard.app.gateway.Gateway;
import dev.hotboard.app.gateway.InstanceDirectory;
import dev.hotboard.app.gateway.Instances;
import dev.hotboard.app.node.Servers.Need;
import dev.hotboard.app.settings.Upstream;
import dev.hotboard.plumbing.health.StartupException;
import io.javalin.config.JavalinConfig;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Puts a process behind the gateway's checks, and lets gateways and services in different processes find each other. */
final class GatewayRole {
    private static final Set<Role> WITH_ROUTES = EnumSet.range(Role.USER, Role.NOTIFIER);

    private GatewayRole() {}

    static Consumer<JavalinConfig> guard(Wiring wiring, Set<Role> roles) {
        Gateway gateway = new Gateway(wiring.settings(), wiring.monitor().clock());
        if (!roles.contains(Role.GATEWAY)) {
            return gateway::guardService;
        }
        Set<String> elsewhere = labels(role -> !roles.contains(role) && (gateway.hasBoard() || !role.isOfBoard()));
        if (elsewhere.isEmpty()) {
            return gateway::guardEntrance;
        }
        Instances instances = wiring.own(new Instances(elsewhere, upstreams(wiring), wiring.monitor()));
        return config -> gateway.guardEntrance(config, labels(roles::contains), instances);
    }

    static void announce(Wiring wiring, Set<Role> roles, int port, ShutdownNotice notice) {
        Set<String> served = labels(roles::contains);
        if (roles.contains(Role.GATEWAY) || served.isEmpty()) {
            return;
        }
        wiring.own(notice);
        if (wiring.settings().find(REDIS_URL).isPresent()) {
            wiring.own(
                    directory(wiring).announce(served, ownUrl(wiring.settings().get(BIND), port)));
        }
    }

    private static Supplier<List<Upstream>> upstreams(Wiring wiring) {
        List<Upstream> fixed = wiring.settings().get(UPSTREAMS).stream()
                .flatMap(given ->
                        Role.named(List.of(given.role())).stream().map(role -> new Upstream(role.label(), given.url())))
                .toList();
        return fixed.isEmpty()
                ? directory(wiring)::list
                : () -> fixed.stream().flatMap(each -> each.resolved().stream()).toList();
    }

    private static InstanceDirectory directory(Wiring wiring) {
        return new InstanceDirectory(wiring.servers().redis(Need.HELPFUL), wiring.monitor());
    }

    private static URI ownUrl(String bind, int port) {
        try {
            InetAddress bound = InetAddress.getAllByName(bind)[0];
            InetAddress reachable = bound.isAnyLocalAddress() ? InetAddress.getLocalHost() : bound;
            return new URI("http", null, reachable.getHostAddress(), port, null, null, null);
        } catch (UnknownHostException | URISyntaxException unknown) {
            throw new StartupException(
                    "This machine's own address is unknown; set " + BIND.name() + " to it.", unknown);
        }
    }

    /** Of the roles with routes. */
    private static Set<String> labels(Predicate<Role> wanted) {
        return WITH_ROUTES.stream().filter(wanted).map(Role::label).collect(Collectors.toSet());
    }
}

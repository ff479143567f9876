package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_URL;
import static dev.hotboard.app.settings.SettingsCatalog.OUTBOX_URL;
import static dev.hotboard.app.settings.SettingsCatalog.RELAY_POLL_AGE;
import static dev.hotboard.app.settings.SettingsCatalog.RELAY_SHARDS;
import static dev.hotboard.app.settings.SettingsCatalog.RELAY_TAIL;

import dev.hotboard.app.node.Servers.Need;
import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Setting;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import dev.hotboard.relay.OutboxSchema;
import dev.hotboard.relay.Relay;
import dev.hotboard.relay.RelayConfig;
import dev.hotboard.relay.RelayServers;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import io.micrometer.core.instrument.config.MeterFilter;

/** Moves the rows of the outbox in Hotboard's MySQL to Kafka, and those of a site's own outbox. */
final class RelayRole {
    private static final String SITE = "site";

    private RelayRole() {}

    static void start(Wiring wiring) {
        Settings settings = wiring.settings();
        boolean hasOwn =
                settings.find(OUTBOX_URL).isEmpty() || settings.find(MYSQL_URL).isPresent();
        if (hasOwn) {
            start(wiring, MYSQL_URL, wiring.servers().mysql(Need.VITAL).login(), "", wiring.monitor());
        }
        if (settings.find(OUTBOX_URL).isPresent()) {
            start(
                    wiring,
                    OUTBOX_URL,
                    Connections.outbox(settings),
                    SITE,
                    hasOwn ? apart(wiring.monitor()) : wiring.monitor());
        }
    }

    private static void start(Wiring wiring, Setting<String> url, MySqlLogin login, String group, Monitor monitor) {
        Settings settings = wiring.settings();
        // A pool of its own, so that a crowd of requests cannot starve the relay.
        Database database = wiring.own(Database.forRequests(login, RelayServers.MYSQL_CONNECTIONS));
        prepare(database, url);
        wiring.own(Relay.start(
                new RelayConfig(settings.get(RELAY_TAIL), settings.get(RELAY_SHARDS), settings.get(RELAY_POLL_AGE)),
                new RelayServers(
                        database,
                        login,
                        wiring.servers().publisher(Need.VITAL),
                        wiring.servers().redis(Need.HELPFUL)),
                monitor,
                group));
    }

    /** For the second relay of a process, whose health parts and metrics need names of their own. */
    private static Monitor apart(Monitor monitor) {
        CompositeMeterRegistry meters = new CompositeMeterRegistry().add(monitor.meters());
        meters.config().meterFilter(new MeterFilter() {
            @Override
            public Meter.Id map(Meter.Id id) {
                return id.withName(id.getName().replace("hotboard.", "hotboard." + SITE + "."));
            }
        });
        return new Monitor(monitor.clock(), meters, monitor.health().under(SITE + "."));
    }

    private static void prepare(Database database, Setting<String> url) {
        try {
            OutboxSchema.prepare(database);
        } catch (StartupException explained) {
            throw explained;
        } catch (RuntimeException failure) {
            throw new StartupException(
                    "Cannot prepare the outbox tables at " + url.name() + ": " + Causes.summary(failure), failure);
        }
    }
}

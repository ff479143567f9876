package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_URL;
import static dev.hotboard.app.settings.SettingsCatalog.RELAY_POLL_AGE;
import static dev.hotboard.app.settings.SettingsCatalog.RELAY_SHARDS;
import static dev.hotboard.app.settings.SettingsCatalog.RELAY_TAIL;

import dev.hotboard.app.node.Servers.Need;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import dev.hotboard.relay.OutboxSchema;
import dev.hotboard.relay.Relay;
import dev.hotboard.relay.RelayConfig;
import dev.hotboard.relay.RelayServers;

/** Moves the outbox's rows to Kafka. */
final class RelayRole {
    private RelayRole() {}

    static void start(Wiring wiring) {
        Settings settings = wiring.settings();
        MySqlLogin login = wiring.servers().mysql(Need.VITAL).login();
        // A pool of its own, so that a crowd of requests cannot starve the relay.
        Database database = wiring.own(Database.forRequests(login, RelayServers.MYSQL_CONNECTIONS));
        prepare(database);
        wiring.own(Relay.start(
                new RelayConfig(settings.get(RELAY_TAIL), settings.get(RELAY_SHARDS), settings.get(RELAY_POLL_AGE)),
                new RelayServers(
                        database,
                        login,
                        wiring.servers().publisher(Need.VITAL),
                        wiring.servers().redis(Need.HELPFUL)),
                wiring.monitor()));
    }

    private static void prepare(Database database) {
        try {
            OutboxSchema.prepare(database);
        } catch (StartupException explained) {
            throw explained;
        } catch (RuntimeException failure) {
            throw new StartupException(
                    "Cannot prepare the outbox tables at " + MYSQL_URL.name() + ": " + Causes.summary(failure),
                    failure);
        }
    }
}

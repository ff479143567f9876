package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.AMQP_URL;

import dev.hotboard.app.node.Servers.Need;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.notifications.InboxRoutes;
import dev.hotboard.notifications.Notifier;
import dev.hotboard.notifications.OpeningForwarder;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.sql.Database;

/** Fills and serves the inboxes, and publishes openings to RabbitMQ if there is one. */
final class NotifierRole {
    private NotifierRole() {}

    static void start(Wiring wiring) {
        Servers servers = wiring.servers();
        Monitor monitor = wiring.monitor();
        servers.migrate("notifications");
        Database database = servers.mysql(Need.VITAL);
        KafkaCluster kafka = servers.kafka(Need.HELPFUL);
        wiring.own(new Notifier(
                database, kafka, servers.redis(Need.HELPFUL), RankingSettings.rules(wiring.settings()), monitor));
        wiring.settings().find(AMQP_URL).ifPresent(url -> wiring.own(new OpeningForwarder(url, kafka, monitor)));
        wiring.serve(new InboxRoutes(database, monitor.clock()));
    }
}

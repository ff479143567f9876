package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.SOURCE;
import static dev.hotboard.app.settings.SettingsCatalog.SOURCE_PASSWORD;

import dev.hotboard.app.node.Servers.Need;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.source.Source;
import dev.hotboard.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import redis.clients.jedis.RedisClient;

/** Follows a site's own tables, and turns their rows into events. */
final class SourceRole {
    private SourceRole() {}

    static void start(Wiring wiring) {
        SourceFile file = SourceFile.read(wiring.settings().get(SOURCE));
        String password = wiring.settings().get(SOURCE_PASSWORD);
        Path state = Node.sourceState(wiring.dataDir());
        Servers servers = wiring.servers();
        KafkaCluster kafka = servers.kafka(Need.VITAL);
        RedisClient redis = servers.redis(Need.HELPFUL);
        try {
            Files.createDirectories(state);
        } catch (IOException failure) {
            throw new StartupException("Cannot make " + state + ": " + failure, failure);
        }
        wiring.own(servers.withKafka(
                kafka, "start the source", () -> Source.start(file, password, kafka, redis, state, wiring.monitor())));
    }
}

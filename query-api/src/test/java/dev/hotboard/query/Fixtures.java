package dev.hotboard.query;

import dev.hotboard.events.Topics;
import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Fresh corners of the test servers. */
public final class Fixtures {
    private Fixtures() {}

    public static KafkaCluster newTopics(TestServers servers) {
        KafkaCluster kafka = new KafkaCluster(
                Map.of("bootstrap.servers", servers.kafkaServers()), new Topics("t" + UUID.randomUUID()), 3, 1);
        kafka.ensureEventTopics(Duration.ofDays(14));
        return kafka;
    }

    public static Database newDatabase() {
        MySqlAccess access = TestServers.shared().newDatabase();
        return Database.forRequests(new MySqlLogin(access.url(), access.user(), access.password()), 8);
    }

    public static URI onPort(URI server, int port) {
        return URI.create(server.toString().replace(":" + server.getPort() + "/", ":" + port + "/"));
    }

    public static ConditionFactory eventually() {
        return Awaitility.await()
                .atMost(Duration.ofSeconds(60))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50));
    }
}

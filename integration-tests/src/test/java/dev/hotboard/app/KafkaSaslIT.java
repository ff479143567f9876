package dev.hotboard.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.KafkaBroker;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.GroupListing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KafkaSaslIT {
    private static final String PASSWORD = UUID.randomUUID().toString();
    private static final String LOGIN = "org.apache.kafka.common.security.plain.PlainLoginModule required"
            + " username=\"hotboard\" password=\"%1$s\" user_hotboard=\"%1$s\";".formatted(PASSWORD);

    @Test
    void passedThroughSettingsLetEveryRoleAndCommandIntoABrokerThatDemandsTlsAndAPassword(@TempDir Path directory)
            throws Exception {
        String keys = selfSignedKeyStore(directory);
        KafkaBroker broker = new KafkaBroker(
                directory.resolve("kafka"),
                Ports.free(),
                Map.of(
                        "listener.security.protocol.map", "CONTROLLER:PLAINTEXT,PLAINTEXT:SASL_SSL",
                        "inter.broker.listener.name", "PLAINTEXT",
                        "ssl.keystore.location", keys,
                        "ssl.keystore.password", PASSWORD,
                        "ssl.truststore.location", keys,
                        "ssl.truststore.password", PASSWORD,
                        "sasl.enabled.mechanisms", "PLAIN",
                        "sasl.mechanism.inter.broker.protocol", "PLAIN",
                        "listener.name.plaintext.plain.sasl.jaas.config", LOGIN));
        Map<String, String> settings = TestNode.installation(TestServers.shared());
        settings.putAll(Map.of(
                "HOTBOARD_KAFKA_SERVERS",
                broker.servers(),
                "HOTBOARD_KAFKA_SECURITY_PROTOCOL",
                "SASL_SSL",
                "HOTBOARD_KAFKA_SSL_TRUSTSTORE_LOCATION",
                keys,
                "HOTBOARD_KAFKA_SSL_TRUSTSTORE_PASSWORD",
                PASSWORD,
                "HOTBOARD_KAFKA_SASL_MECHANISM",
                "PLAIN",
                "HOTBOARD_KAFKA_SASL_JAAS_CONFIG",
                LOGIN));

        broker.start();
        try (TestNode hotboard = TestNode.start(settings, directory, "all")) {
            String article = hotboard.newArticle("b");
            hotboard.newUser().put("/api/articles/" + article + "/likes", "").expect(200);
            hotboard.awaitDaily("b", article + "=3");
            awaitReadModelsConsumer(hotboard);

            run(0, directory, settings, "audit");
            run(0, directory, settings, "dead-letters", "drop", "--all");

            settings.put("HOTBOARD_KAFKA_SASL_JAAS_CONFIG", LOGIN.replace(PASSWORD, "wrong-" + PASSWORD));
            assertThat(run(1, directory, settings, "serve", "--roles", "ranker"))
                    .contains("Authentication failed")
                    .doesNotContain(PASSWORD);
        } finally {
            broker.stop();
        }
    }

    private static String selfSignedKeyStore(Path directory) throws IOException, InterruptedException {
        String file = directory.resolve("broker.p12").toString();
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
        command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-dname", "CN=broker", "-ext", "san=ip:127.0.0.1"));
        command.addAll(List.of("-keystore", file, "-storepass", PASSWORD));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        return file;
    }

    /** Nothing else would miss it, since the copies that it refreshes also expire. */
    private static void awaitReadModelsConsumer(TestNode hotboard) {
        KafkaCluster cluster = Connections.kafka(hotboard.settings());
        try (Admin admin = cluster.admin()) {
            await().atMost(TestNode.PATIENCE)
                    .untilAsserted(() -> assertThat(admin.listGroups().all().get())
                            .extracting(GroupListing::groupId)
                            .contains(cluster.topics().named("read-model")));
        }
    }

    private static String run(int status, Path dataDir, Map<String, String> settings, String... arguments) {
        try (HotboardProcess command = HotboardProcess.run(dataDir, settings, arguments)) {
            assertThat(command.awaitExit()).as(command::output).isEqualTo(status);
            return command.output();
        }
    }
}

package dev.hotboard.localstack.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.Uuid;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two programs that Kafka's image runs, with the container's environment but no container. */
class ContainerBrokerIT {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final int port = Ports.free();
    private final Map<String, String> environment =
            new HashMap<>(ContainerSource.kafkaEnvironment(Server.HOST, port, Ports.free()));
    private final List<Process> processes = new ArrayList<>();

    @TempDir
    private Path directory;

    @AfterEach
    void endTheProcesses() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @Test
    void aPlainBrokerWithTheContainersSettingsComesBackAfterSigterm() throws Exception {
        configureAndFormat();
        Process first = startBroker();
        try (Admin admin = admin()) {
            admin.createTopics(List.of(new NewTopic("kept", 1, (short) 1)))
                    .all()
                    .get();
        }

        first.destroy();
        await().atMost(PATIENCE).until(() -> !first.isAlive());
        startBroker();

        try (Admin admin = admin()) {
            assertThat(admin.listTopics().names().get()).containsExactly("kept");
        }
    }

    private void configureAndFormat() throws Exception {
        environment.put("CLUSTER_ID", Uuid.randomUuid().toString());
        environment.put("KAFKA_LOG_DIRS", directory.resolve("data").toString());
        Path none = Files.createDirectory(directory.resolve("defaults"));
        for (String file : List.of("server.properties", "log4j2.yaml", "tools-log4j2.yaml")) {
            Files.createFile(none.resolve(file));
        }
        Process setUp = java(
                "kafka.docker.KafkaDockerWrapper",
                "setup",
                "--default-configs-dir=" + none,
                "--mounted-configs-dir=" + none,
                "--final-configs-dir=" + directory);
        assertThat(setUp.waitFor()).as(this::output).isZero();
    }

    private Process startBroker() throws IOException {
        Process broker = java("kafka.Kafka", "server.properties");
        await().atMost(PATIENCE)
                .failFast(() -> assertThat(broker.isAlive()).as(this::output).isTrue())
                .ignoreExceptions()
                .until(() -> {
                    try (Admin admin = admin()) {
                        return !admin.describeCluster().nodes().get().isEmpty();
                    }
                });
        return broker;
    }

    private Admin admin() {
        return Admin.create(Map.of("bootstrap.servers", Server.HOST + ":" + port));
    }

    private Process java(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(directory.resolve("output").toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("KAFKA_"));
        builder.environment().putAll(environment);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        processes.add(builder.start());
        return processes.get(processes.size() - 1);
    }

    private String output() {
        return org.assertj.core.util.Files.contentOf(directory.resolve("output").toFile(), "UTF-8");
    }
}

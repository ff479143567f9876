package dev.hotboard.notifications;

import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import dev.hotboard.localstack.CondaPackage;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.Programs;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;

/** A real RabbitMQ with its own name server, all ports on loopback and all files in one folder. */
final class RabbitServer implements AutoCloseable {
    private final Path folder;
    private final Path program;
    private final int port = Ports.free();
    private final int distributionPort = Ports.free();
    private final int namesPort = Ports.free();
    private final String password = UUID.randomUUID().toString();
    private final Process names;
    private Process broker;

    RabbitServer(Path folder) throws IOException {
        this.folder = folder;
        this.program = new Programs(System.getenv(), System.err::println)
                .locate(new CondaPackage("rabbitmq-server", "rabbitmq-server", "rabbitmq"), onPath -> false);
        Files.writeString(folder.resolve("plugins"), "[].");
        Files.writeString(folder.resolve("rabbitmq.conf"), """
                listeners.tcp.1 = 127.0.0.1:%d
                distribution.listener.interface = 127.0.0.1
                default_user = test
                default_pass = %s
                """.formatted(port, password));
        // Started here, since the one that RabbitMQ would start is a daemon that outlives it.
        this.names = launch(program.resolveSibling("epmd"));
    }

    URI url() {
        return URI.create("amqp://test:" + password + "@127.0.0.1:" + port + "/");
    }

    void start() throws IOException {
        broker = launch(program);
        await().atMost(Fixture.PATIENCE).ignoreExceptions().until(() -> {
            connect().close();
            return true;
        });
    }

    Connection connect() throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(url().resolve("/%2f"));
        factory.setAutomaticRecoveryEnabled(false);
        return factory.newConnection();
    }

    /** Ends it with no chance to write anything out. */
    void kill() {
        var family = broker.descendants().toList();
        broker.destroyForcibly().onExit().join();
        family.forEach(ProcessHandle::destroyForcibly);
        await().atMost(Fixture.PATIENCE).until(() -> Ports.isFree(port) && Ports.isFree(distributionPort));
    }

    private Process launch(Path command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()));
        builder.environment()
                .putAll(Map.ofEntries(
                        Map.entry("PATH", program.getParent() + File.pathSeparator + System.getenv("PATH")),
                        Map.entry("HOME", folder.toString()),
                        Map.entry("ERL_EPMD_ADDRESS", "127.0.0.1"),
                        Map.entry("ERL_EPMD_PORT", Integer.toString(namesPort)),
                        Map.entry("RABBITMQ_NODENAME", "rabbit@localhost"),
                        Map.entry("RABBITMQ_DIST_PORT", Integer.toString(distributionPort)),
                        Map.entry("RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS", "-kernel inet_dist_use_interface {127,0,0,1}"),
                        Map.entry(
                                "RABBITMQ_CONFIG_FILE",
                                folder.resolve("rabbitmq.conf").toString()),
                        Map.entry(
                                "RABBITMQ_ENABLED_PLUGINS_FILE",
                                folder.resolve("plugins").toString()),
                        Map.entry("RABBITMQ_MNESIA_BASE", folder.resolve("data").toString()),
                        Map.entry("RABBITMQ_LOG_BASE", folder.toString())));
        return builder.start();
    }

    @Override
    public void close() {
        if (broker != null) {
            kill();
        }
        names.destroyForcibly().onExit().join();
    }
}

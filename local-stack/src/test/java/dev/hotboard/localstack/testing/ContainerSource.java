package dev.hotboard.localstack.testing;

import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports.Binding;
import dev.hotboard.localstack.Durability;
import dev.hotboard.localstack.Endpoint;
import dev.hotboard.localstack.KafkaBroker;
import dev.hotboard.localstack.PostgresServer;
import dev.hotboard.localstack.RedisServer;
import dev.hotboard.localstack.Server;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.awaitility.core.ThrowingRunnable;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.images.builder.Transferable;
import redis.clients.jedis.Jedis;

/** The servers' official images, published on fixed loopback ports so that a restart keeps the address. */
final class ContainerSource implements ServerSource {
    /** The Compose file's. See "Kafka versions" in the manual before raising it. */
    static final String KAFKA_IMAGE = "apache/kafka:4.2.2";

    private final List<GenericContainer<?>> containers = new CopyOnWriteArrayList<>();

    static boolean dockerAnswers() {
        // A remote engine would publish the ports on its own loopback, out of reach.
        return DockerClientFactory.instance().isDockerAvailable()
                && List.of("localhost", Server.HOST)
                        .contains(DockerClientFactory.instance().dockerHostIpAddress());
    }

    @Override
    public ServerHandle.Killable mysql(Endpoint endpoint) {
        GenericContainer<?> container = new GenericContainer<>("mysql:8.4")
                .withEnv("MYSQL_ROOT_PASSWORD", endpoint.password())
                .withEnv("MYSQL_INITDB_SKIP_TZINFO", "1")
                // A local server inherits the zone, and a test of the relay depends on that.
                .withEnv("TZ", System.getenv().getOrDefault("TZ", "UTC"))
                .withCommand(
                        "--default-time-zone=+00:00",
                        "--max-connections=500",
                        "--performance-schema=OFF",
                        "--innodb-use-native-aio=OFF",
                        "--sync-binlog=0",
                        "--innodb-flush-log-at-trx-commit=2");
        MySqlAccess access = new MySqlAccess("jdbc:mysql://" + endpoint + "/", mysqlUser(), endpoint.password());
        return publish(container, 3306, endpoint.port(), () -> access.connect().close());
    }

    @Override
    public String mysqlUser() {
        return "root";
    }

    @Override
    public ServerHandle.Killable postgres(Endpoint endpoint) {
        // The image hands options to postgres.
        GenericContainer<?> container = new GenericContainer<>("postgres:18")
                .withEnv("POSTGRES_USER", PostgresServer.USER)
                .withEnv("POSTGRES_PASSWORD", endpoint.password())
                .withCommand(PostgresServer.settings(Durability.RELAXED).toArray(String[]::new));
        PostgresAccess access = new PostgresAccess(
                "jdbc:postgresql://" + endpoint + "/postgres", PostgresServer.USER, endpoint.password());
        return publish(container, 5432, endpoint.port(), () -> access.connect().close());
    }

    @Override
    public ServerHandle.Killable redis(Endpoint endpoint) {
        String configuration = "requirepass %s\ndatabases %d\nsave \"\"\nshutdown-on-sigterm save\n"
                .formatted(endpoint.password(), RedisServer.DATABASES);
        GenericContainer<?> container = new GenericContainer<>("redis:8")
                .withCopyToContainer(Transferable.of(configuration), "/etc/redis.conf")
                .withCommand("redis-server", "/etc/redis.conf");
        return publish(container, 6379, endpoint.port(), () -> {
            try (Jedis client = new Jedis(Server.HOST, endpoint.port())) {
                client.auth(endpoint.password());
                client.dbSize();
            }
        });
    }

    @Override
    public ServerHandle kafka(int port) {
        String address = Server.HOST + ":" + port;
        GenericContainer<?> container =
                new GenericContainer<>(KAFKA_IMAGE).withEnv(kafkaEnvironment("0.0.0.0", port, 9093));
        // The same port inside and outside, because the broker also calls itself at its advertised address.
        return publish(container, port, port, () -> {
            try (Admin admin = Admin.create(Map.of("bootstrap.servers", address))) {
                admin.listTopics().names().get();
            }
        });
    }

    /** The broker's settings as the image reads them. */
    static Map<String, String> kafkaEnvironment(String listenOn, int port, int controllerPort) {
        String controller = Server.HOST + ":" + controllerPort;
        Properties broker = brokerProperties();
        broker.put("listeners", "PLAINTEXT://" + listenOn + ":" + port + ",CONTROLLER://" + controller);
        broker.put("advertised.listeners", "PLAINTEXT://" + Server.HOST + ":" + port);
        broker.put("controller.quorum.voters", "1@" + controller);
        return broker.stringPropertyNames().stream()
                .collect(Collectors.toMap(
                        name -> "KAFKA_" + name.replace('.', '_').toUpperCase(Locale.ROOT), broker::getProperty));
    }

    @Override
    public void close() {
        containers.forEach(GenericContainer::stop);
    }

    private ContainerHandle publish(GenericContainer<?> container, int inside, int outside, ThrowingRunnable probe) {
        PortBinding binding = new PortBinding(Binding.bindIpAndPort(Server.HOST, outside), ExposedPort.tcp(inside));
        container.addExposedPort(inside);
        container.withCreateContainerCmdModifier(
                command -> command.getHostConfig().withPortBindings(binding));
        containers.add(container);
        return new ContainerHandle(container, outside, probe);
    }

    private static Properties brokerProperties() {
        try (InputStream file = KafkaBroker.class.getResourceAsStream("broker.properties")) {
            Properties properties = new Properties();
            properties.load(file);
            return properties;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

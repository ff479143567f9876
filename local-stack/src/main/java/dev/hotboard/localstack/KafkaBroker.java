package dev.hotboard.localstack;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.BrokerIdNotRegisteredException;
import org.apache.kafka.common.errors.UnsupportedVersionException;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.jspecify.annotations.Nullable;

/** A single Kafka node in KRaft mode, inside this JVM. */
public final class KafkaBroker implements Server {
    private static final int NODE_ID = 1;
    private static final Duration CONTROLLER_PATIENCE = Duration.ofMinutes(2);
    private static final Duration CONTROLLER_POLL = Duration.ofMillis(50);

    private final Path data;
    private final int port;
    private final Map<String, String> overrides;
    private volatile @Nullable KafkaRaftServer server;

    public KafkaBroker(Path directory, int port) {
        this(directory, port, Map.of());
    }

    /** @param overrides broker settings that win over the built-in ones */
    public KafkaBroker(Path directory, int port, Map<String, String> overrides) {
        this.overrides = Map.copyOf(overrides);
        this.data = directory.toAbsolutePath().resolve("data");
        this.port = port;
    }

    /** The value for a client's {@code bootstrap.servers}. */
    public String servers() {
        return HOST + ":" + port;
    }

    @Override
    public String name() {
        return "Kafka";
    }

    @Override
    public int port() {
        return port;
    }

    @Override
    public synchronized void start() {
        if (isRunning()) {
            return;
        }
        if (data.toString().contains(",")) {
            throw new LocalStackException(
                    "Kafka would read " + data + " as several directories; choose a path without a comma");
        }
        try {
            if (Files.exists(data)) {
                forgetLastRun();
            }
            Directories.createOnce(data, KafkaBroker::format);
            run(configuration(controllerAddress()));
        } catch (IOException | RuntimeException e) {
            stop();
            throw new LocalStackException("cannot start Kafka in " + data + ": " + e, e);
        }
    }

    @Override
    public synchronized void stop() {
        KafkaRaftServer running = server;
        server = null;
        if (running != null) {
            running.shutdown();
            running.awaitShutdown();
        }
    }

    @Override
    public boolean isRunning() {
        return server != null;
    }

    /** An interrupt closes the broker's log files under it, and it answers that by halting the JVM. */
    @Override
    public boolean isInterruptible() {
        return false;
    }

    /**
     * Runs the controller alone, and has it drop the broker's old registration. Otherwise the broker would resume its
     * transactions under that one, and lose all its partitions for a moment on registering anew. Kafka takes a partition
     * without a leader for a deleted one, and leaves the transaction open there for ever (KAFKA-20734).
     */
    private void forgetLastRun() throws IOException {
        String controller = controllerAddress();
        Properties alone = configuration(controller);
        alone.put("process.roles", "controller");
        alone.put("listeners", "CONTROLLER://" + controller);
        run(alone);
        long start = System.nanoTime();
        while (!unregister(controller, System.nanoTime() - start > CONTROLLER_PATIENCE.toNanos())) {
            LockSupport.parkNanos(CONTROLLER_POLL.toNanos());
        }
        stop();
    }

    /** False if the controller has yet to read its log, until which it knows no version and takes no request. */
    private static boolean unregister(String controller, boolean lastTry) {
        try (Admin admin = Admin.create(Map.of(AdminClientConfig.BOOTSTRAP_CONTROLLERS_CONFIG, controller))) {
            admin.unregisterBroker(NODE_ID)
                    .all()
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UnsupportedVersionException && !lastTry) {
                return false;
            }
            if (!(e.getCause() instanceof BrokerIdNotRegisteredException)) {
                throw e;
            }
        }
        return true;
    }

    private void run(Properties configuration) {
        KafkaRaftServer starting = new KafkaRaftServer(KafkaConfig.fromProps(configuration, false), Time.SYSTEM);
        server = starting;
        starting.startup();
    }

    /** Nothing outside the node knows the controller's port, so it may differ at each start. */
    private static String controllerAddress() {
        return HOST + ":" + Ports.free();
    }

    private Properties configuration(String controller) throws IOException {
        Properties properties = new Properties();
        try (InputStream fixed = KafkaBroker.class.getResourceAsStream("broker.properties")) {
            properties.load(fixed);
        }
        properties.put("listeners", "PLAINTEXT://" + servers() + ",CONTROLLER://" + controller);
        properties.put("controller.quorum.voters", NODE_ID + "@" + controller);
        properties.put("log.dirs", data.toString());
        // The only broker is never fenced, however long a pause, and has none to hand its partitions to at a stop. Its
        // registration then outlives it, and only forgetLastRun lets it register again.
        properties.put("broker.session.timeout.ms", "2000000000");
        properties.put("controlled.shutdown.enable", "false");
        properties.putAll(overrides);
        return properties;
    }

    private static void format(Path directory) throws IOException {
        try {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))
                    .setNodeId(NODE_ID)
                    .setClusterId(Uuid.randomUuid().toString())
                    .setReleaseVersion(MetadataVersion.latestProduction())
                    .setControllerListenerName("CONTROLLER")
                    .setMetadataLogDirectory(directory.toString())
                    .addDirectory(directory.toString())
                    .run();
        } catch (Exception e) {
            throw new IOException("cannot format " + directory + ": " + e.getMessage(), e);
        }
    }
}

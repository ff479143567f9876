package dev.hotboard.bench.rig;

import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_URL;
import static dev.hotboard.app.settings.SettingsCatalog.REDIS_URL;
import static dev.hotboard.app.settings.SettingsCatalog.TOPIC_PREFIX;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.bench.worker.Orders;
import dev.hotboard.localstack.Directories;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.RedisServer;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import dev.hotboard.ruleslog.RulesLog;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.jdbi.v3.core.Jdbi;
import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.RedisClient;

/** One installation's share of the servers: topics, a Redis database, a MySQL database, a folder and a port. */
public final class Site implements AutoCloseable {
    private final String name;
    private final Path root;
    private final int port = Ports.free();
    private final Map<String, String> variables;
    private final Settings settings;
    private final RedisClient redis;
    private final Database mysql;

    Site(int number, Map<String, String> servers, Path root) {
        this.name = "site" + number + "x";
        this.root = root;
        Settings shared = new Settings(servers);
        MySqlLogin login = Connections.mysql(shared);
        Jdbi.create(login.url(), login.user(), login.password())
                .useHandle(sql -> sql.execute("CREATE DATABASE " + name));
        this.variables = new HashMap<>(servers);
        variables.put(TOPIC_PREFIX.name(), name);
        variables.put(MYSQL_URL.name(), shared.get(MYSQL_URL).replaceFirst("[^/]+$", name));
        URI redisUrl = shared.get(REDIS_URL).resolve("/" + number % RedisServer.DATABASES);
        variables.put(REDIS_URL.name(), redisUrl.toString());
        variables.put(Orders.FOLDER, root.resolve(name).toString());
        variables.put(Orders.PORT, Integer.toString(port));
        this.settings = new Settings(variables);
        this.redis = Connections.openRedis(settings);
        this.mysql = Database.forLongQueries(Connections.mysql(settings));
        kafka().ensureEventTopics(Duration.ofDays(1));
    }

    /** For a site that Hotboard itself does not start on. */
    public void createTables() {
        mysql.migrate("outbox");
        mysql.migrate("board");
    }

    Map<String, String> variables() {
        return variables;
    }

    public Settings settings() {
        return settings;
    }

    public int port() {
        return port;
    }

    public KafkaCluster kafka() {
        return Connections.kafka(settings);
    }

    public RulesLog openRulesLog() {
        return new RulesLog(kafka(), Duration.ofSeconds(30));
    }

    public RedisClient redis() {
        return redis;
    }

    public Database mysql() {
        return mysql;
    }

    /** The size of the records in the topics whose names go on like this after the prefix. */
    public long topicBytes(String start) throws IOException {
        String topics = kafka().topics().named(start);
        return bytesIn(
                root.resolve("kafka"),
                file -> file.getName().endsWith(".log")
                        && file.getParentFile().getName().startsWith(topics));
    }

    public long folderBytes() throws IOException {
        return bytesIn(root.resolve(name), File::isFile);
    }

    /** The size of the files of one of the ranker's stores, in all partitions. */
    public long storeBytes(String store) throws IOException {
        return bytesIn(
                root.resolve(name),
                file -> file.isFile() && file.getParentFile().getName().equals(store));
    }

    private static long bytesIn(Path folder, Predicate<File> counts) throws IOException {
        try (Stream<Path> files = Files.find(folder, Integer.MAX_VALUE, (file, kind) -> counts.test(file.toFile()))) {
            return files.mapToLong(file -> file.toFile().length()).sum();
        }
    }

    @Override
    public void close() throws IOException {
        try (redis;
                mysql;
                Admin admin = kafka().admin()) {
            redis.executeCommand(new CommandArguments(Protocol.Command.FLUSHDB).add("ASYNC"));
            mysql.run(sql -> sql.execute("DROP DATABASE " + name));
            admin.listTopics()
                    .names()
                    .toCompletionStage()
                    .thenApply(all ->
                            all.stream().filter(topic -> topic.startsWith(name)).toList())
                    .thenCompose(own -> admin.deleteTopics(own).all().toCompletionStage())
                    .toCompletableFuture()
                    .join();
            Directories.delete(root.resolve(name));
        }
    }
}

package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** The three servers of one directory. The caller makes sure that no other process uses that directory. */
public final class LocalStack implements AutoCloseable {
    private static final Pattern LOCAL_PORT = Pattern.compile("(?<=" + Pattern.quote(Server.HOST) + ":)[0-9]+");

    private final Map<String, Integer> portsByFormer;
    private final MySqlServer mysql;
    private final RedisServer redis;
    private final KafkaBroker kafka;
    private final List<Keeper> keepers = new ArrayList<>();

    /** Ends whatever a killed run left behind and settles the addresses, but starts nothing. */
    public LocalStack(Path directory, Programs programs) {
        Path mysqlHome = directory.resolve("mysql");
        Path redisHome = directory.resolve("redis");
        try {
            new ChildProcess(CondaPackage.REDIS.program(), redisHome).endLeftover();
            new ChildProcess(CondaPackage.MYSQL.program(), mysqlHome).endLeftover();
            Path file = directory.resolve("servers.properties");
            Properties saved = Endpoints.read(file);
            Endpoints endpoints = Endpoints.renew(file);
            portsByFormer = endpoints.portsBy(saved);
            mysql = new MySqlServer(mysqlHome, endpoints.mysql(), Durability.DURABLE, programs);
            redis = new RedisServer(redisHome, endpoints.redis(), Durability.DURABLE, programs);
            kafka = new KafkaBroker(directory.resolve("kafka"), endpoints.kafkaPort());
        } catch (IOException e) {
            throw new LocalStackException("cannot prepare the servers in " + directory + ": " + e, e);
        }
    }

    public MySqlServer mysql() {
        return mysql;
    }

    public RedisServer redis() {
        return redis;
    }

    public KafkaBroker kafka() {
        return kafka;
    }

    /** The address as it is now, if it names a server of this directory whose port something else has taken. */
    public String currentAddress(String former) {
        return LOCAL_PORT
                .matcher(former)
                .replaceAll(port -> Objects.toString(portsByFormer.get(port.group()), port.group()));
    }

    /**
     * Starts these servers side by side, and starts again any that dies later.
     *
     * @return done when all of them take requests, or failed as soon as one cannot start
     */
    public CompletableFuture<Void> start(Collection<Server> servers) {
        CompletableFuture<Void> outcome = new CompletableFuture<>();
        AtomicInteger waiting = new AtomicInteger(servers.size());
        for (Server server : servers) {
            keepers.add(Keeper.start(server, outcome::completeExceptionally, () -> {
                if (waiting.decrementAndGet() == 0) {
                    outcome.complete(null);
                }
            }));
        }
        return servers.isEmpty() ? CompletableFuture.completedFuture(null) : outcome;
    }

    /** Abandons the starts that are under way, then stops the servers. */
    @Override
    public void close() {
        keepers.forEach(Keeper::dismiss);
        keepers.forEach(Keeper::close);
    }
}

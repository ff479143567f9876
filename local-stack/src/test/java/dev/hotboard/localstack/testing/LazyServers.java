package dev.hotboard.localstack.testing;

import dev.hotboard.localstack.Endpoint;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.PostgresServer;
import dev.hotboard.localstack.RedisServer;
import dev.hotboard.localstack.Secrets;
import dev.hotboard.localstack.Server;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import redis.clients.jedis.Jedis;

/** Starts each server at its first use and hands out its databases. */
final class LazyServers implements TestServers {
    static final TestServers SHARED = new LazyServers();

    private final ServerSource source = ServerSource.chosen(System.getProperty(ServerSource.SETTING, "auto"));
    private final String password = Secrets.generate();
    private final AtomicInteger databases = new AtomicInteger();
    private final AtomicInteger redisDatabases = new AtomicInteger();
    private final Lazy<ServerHandle.Killable> mysql = new Lazy<>(() -> source.mysql(endpoint()));
    private final Lazy<ServerHandle.Killable> postgres = new Lazy<>(() -> source.postgres(endpoint()));
    private final Lazy<ServerHandle.Killable> redis = new Lazy<>(() -> source.redis(endpoint()));
    private final Lazy<ServerHandle> kafka = new Lazy<>(() -> source.kafka(Ports.free()));

    LazyServers() {
        Runtime.getRuntime().addShutdownHook(new Thread(source::close, "test-servers-stop"));
    }

    @Override
    public MySqlAccess newDatabase() {
        String server = "jdbc:mysql://" + Server.HOST + ":" + mysql().port() + "/";
        return new MySqlAccess(server + createDatabase(server, source.mysqlUser()), source.mysqlUser(), password);
    }

    @Override
    public PostgresAccess newPostgresDatabase() {
        String server = "jdbc:postgresql://" + Server.HOST + ":" + postgres().port() + "/";
        String name = createDatabase(server + "postgres", PostgresServer.USER);
        return new PostgresAccess(server + name, PostgresServer.USER, password);
    }

    @Override
    public URI newRedis() {
        int database = redisDatabases.incrementAndGet() % RedisServer.DATABASES;
        URI url = URI.create("redis://:" + password + "@" + Server.HOST + ":" + redis().port() + "/" + database);
        try (Jedis client = new Jedis(url)) {
            client.flushDB();
        }
        return url;
    }

    @Override
    public String kafkaServers() {
        return Server.HOST + ":" + kafka().port();
    }

    @Override
    public ServerHandle.Killable mysql() {
        return mysql.get();
    }

    @Override
    public ServerHandle.Killable postgres() {
        return postgres.get();
    }

    @Override
    public ServerHandle.Killable redis() {
        return redis.get();
    }

    @Override
    public ServerHandle kafka() {
        return kafka.get();
    }

    @Override
    public void close() {
        if (this == SHARED) {
            throw new IllegalStateException("other tests need the shared servers; use TestServers.dedicated()");
        }
        source.close();
    }

    private String createDatabase(String url, String user) {
        String name = "test_" + databases.incrementAndGet();
        try (Connection connection = DriverManager.getConnection(url, user, password);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException("cannot create the database " + name, e);
        }
        return name;
    }

    private Endpoint endpoint() {
        return new Endpoint(Ports.free(), password);
    }

    private static final class Lazy<T extends ServerHandle> {
        private final Supplier<T> factory;
        private T started;

        Lazy(Supplier<T> factory) {
            this.factory = factory;
        }

        synchronized T get() {
            if (started == null) {
                T server = factory.get();
                server.start();
                started = server;
            }
            return started;
        }
    }
}

package dev.hotboard.localstack.testing;

import dev.hotboard.localstack.CondaPackage;
import dev.hotboard.localstack.Directories;
import dev.hotboard.localstack.Durability;
import dev.hotboard.localstack.Endpoint;
import dev.hotboard.localstack.FileMutex;
import dev.hotboard.localstack.KafkaBroker;
import dev.hotboard.localstack.MySqlServer;
import dev.hotboard.localstack.PostgresServer;
import dev.hotboard.localstack.Programs;
import dev.hotboard.localstack.RedisServer;
import dev.hotboard.localstack.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** The servers as {@code hotboard up} runs them, in a temporary directory. */
final class ProcessSource implements ServerSource {
    private final Programs programs = new Programs(System.getenv(), System.err::println);
    private final Deque<Runnable> endings = new ArrayDeque<>();
    private Path directory;

    @Override
    public ServerHandle.Killable mysql(Endpoint endpoint) {
        Path home = directory().resolve("mysql");
        try {
            copy(mysqlTemplate(endpoint), Files.createDirectories(home).resolve("data"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        MySqlServer server = new MySqlServer(home, endpoint, Durability.RELAXED, programs);
        return register(server, server::kill);
    }

    @Override
    public String mysqlUser() {
        return MySqlServer.USER;
    }

    @Override
    public ServerHandle.Killable postgres(Endpoint endpoint) {
        try {
            // Under root, the server's user must pass through.
            Files.setPosixFilePermissions(directory(), PosixFilePermissions.fromString("rwx--x--x"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        PostgresServer server =
                new PostgresServer(directory().resolve("postgres"), endpoint, Durability.RELAXED, programs);
        // It is stopped at the end, because a killed one leaves a segment of shared memory behind.
        register(server, server::stop);
        return new Handle(server, server::kill);
    }

    @Override
    public ServerHandle.Killable redis(Endpoint endpoint) {
        RedisServer server = new RedisServer(directory().resolve("redis"), endpoint, Durability.RELAXED, programs);
        return register(server, server::kill);
    }

    @Override
    public ServerHandle kafka(int port) {
        KafkaBroker broker = new KafkaBroker(directory().resolve("kafka"), port);
        return register(broker, broker::stop);
    }

    @Override
    public synchronized void close() {
        while (!endings.isEmpty()) {
            endings.pop().run();
        }
        try {
            if (directory != null) {
                Directories.delete(directory);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized Path directory() {
        try {
            if (directory == null) {
                directory = Files.createTempDirectory("hotboard test servers ");
            }
            return directory;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized Handle register(Server server, Runnable ending) {
        endings.push(ending);
        return new Handle(server, ending);
    }

    /** Initialising MySQL takes seconds and copying its files does not, so each version is initialised once. */
    private Path mysqlTemplate(Endpoint endpoint) throws IOException {
        List<String> candidates = programs.onPath(CondaPackage.MYSQL.program())
                .flatMap(program -> Programs.versionOf(program).stream())
                .toList();
        Path home = programs.cache().resolve("mysql-test-template-" + Integer.toHexString(candidates.hashCode()));
        FileMutex.guard(home, locked -> new MySqlServer(locked, endpoint, Durability.RELAXED, programs).initialize());
        return home.resolve("data");
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }

    private record Handle(Server server, Runnable ending) implements ServerHandle.Killable {
        @Override
        public int port() {
            return server.port();
        }

        @Override
        public void start() {
            server.start();
        }

        @Override
        public void stop() {
            server.stop();
        }

        @Override
        public void kill() {
            ending.run();
        }
    }
}

package dev.hotboard.bench.site;

import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.localstack.Directories;
import dev.hotboard.localstack.Durability;
import dev.hotboard.localstack.Endpoint;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.PostgresServer;
import dev.hotboard.localstack.Programs;
import dev.hotboard.localstack.Secrets;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A new database of each kind for a forum: in the rig's MySQL, and in a PostgreSQL that runs while this is open. */
final class ForumServers implements AutoCloseable {
    /** Not in the rig's folder, which PostgreSQL's own user may not enter. */
    private final Path folder = Files.createTempDirectory("hotboard-bench-postgres-");

    private final String password = Secrets.generate();
    private final Site mysql;
    private final PostgresServer postgres;
    private final Thread onSignal = new Thread(this::removePostgres);
    private int databases;

    ForumServers(Bench bench) throws IOException {
        Files.setPosixFilePermissions(folder, java.nio.file.attribute.PosixFilePermissions.fromString("rwx--x--x"));
        mysql = bench.rig().newSite(Map.of());
        postgres = new PostgresServer(
                folder.resolve("postgres"),
                new Endpoint(Ports.free(), password),
                Durability.DURABLE,
                new Programs(System.getenv(), line -> {}));
        Runtime.getRuntime().addShutdownHook(onSignal);
        postgres.start();
    }

    /** @param kind {@code mysql} or {@code postgres} */
    ForumTables newForum(String kind) {
        String name = "forum" + ++databases;
        MySqlLogin server = kind.equals("mysql")
                ? mysql.mysql().login()
                : new MySqlLogin(postgres.url(), PostgresServer.USER, password);
        return new ForumTables(server, name, folder.resolve(name + ".yaml"));
    }

    private void removePostgres() {
        postgres.stop();
        try {
            Directories.delete(folder);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() throws IOException {
        Runtime.getRuntime().removeShutdownHook(onSignal);
        removePostgres();
        mysql.close();
    }
}

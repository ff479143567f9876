package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * PostgreSQL as a child process that is ready for logical replication, with one superuser. The password is that of the
 * first start. Under root the server runs as {@code nobody}, who must be able to enter the directories above its own.
 */
public final class PostgresServer extends ChildServer {
    public static final String USER = "hotboard";

    private final Durability durability;
    private final Programs programs;
    private final Path data;
    private @Nullable PostgresProgram program;

    public PostgresServer(Path directory, Endpoint endpoint, Durability durability, Programs programs) {
        super(CondaPackage.POSTGRES, directory, endpoint);
        this.durability = durability;
        this.programs = programs;
        this.data = this.directory.resolve("data");
    }

    /** The server's settings, as options of {@code postgres}. */
    public static List<String> settings(Durability durability) {
        return List.of(
                "--wal_level=logical",
                "--max_replication_slots=100",
                "--max_wal_senders=100",
                "--max_connections=300",
                "--timezone=UTC",
                // A commit still reaches the operating system, and so survives a killed server.
                "--fsync=" + (durability == Durability.DURABLE ? "on" : "off"));
    }

    /** The JDBC URL of the database {@code postgres}. */
    public String url() {
        return "jdbc:postgresql://" + HOST + ":" + port() + "/postgres";
    }

    @Override
    public String name() {
        return "PostgreSQL";
    }

    @Override
    public synchronized void stop() {
        PostgresProgram started = program;
        // A fast stop waits until each replication client has confirmed all that it was sent.
        if (started != null && isRunning() && !UnprivilegedUser.succeeds(started.stop(data, "fast"))) {
            UnprivilegedUser.succeeds(started.stop(data, "immediate"));
        }
        super.stop();
    }

    @Override
    void launch() throws IOException {
        PostgresProgram found = program == null ? PostgresProgram.locate(programs) : program;
        program = found;
        if (!UnprivilegedUser.reaches(directory)) {
            throw new LocalStackException("PostgreSQL does not run as root, and the user nobody may not enter "
                    + directory + "; choose a directory that every user may enter");
        }
        Directories.createOnce(data, draft -> initialize(found, draft));
        child.start(found.serve(data, port(), durability), this::answers);
    }

    private void initialize(PostgresProgram found, Path draft) throws IOException {
        Path passwordFile = directory.resolve("password");
        Secrets.write(passwordFile, password());
        try {
            UnprivilegedUser.give(passwordFile);
            UnprivilegedUser.give(draft);
            child.run(found.initialize(draft, USER, passwordFile, durability));
        } finally {
            Files.delete(passwordFile);
        }
    }

    private boolean answers() {
        if (!Ports.isListening(port())) {
            return false;
        }
        try (Connection connection = DriverManager.getConnection(url() + "?socketTimeout=10", USER, password())) {
            return connection.isValid(0);
        } catch (SQLException e) {
            return false;
        }
    }
}

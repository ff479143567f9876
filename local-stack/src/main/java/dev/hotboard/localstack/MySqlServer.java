package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** MySQL as a child process, with one database and one account that has every right. */
public final class MySqlServer implements Server {
    public static final String USER = "hotboard";

    private static final String DATABASE = "hotboard";
    private static final String SET_UP = """
            SET sql_log_bin = 0;
            CREATE DATABASE IF NOT EXISTS %1$s;
            CREATE USER IF NOT EXISTS '%2$s'@'%3$s';
            ALTER USER '%2$s'@'%3$s' IDENTIFIED BY '%4$s';
            GRANT ALL ON *.* TO '%2$s'@'%3$s' WITH GRANT OPTION;
            ALTER USER 'root'@'localhost' ACCOUNT LOCK;
            """;

    private final Path directory;
    private final Endpoint endpoint;
    private final Durability durability;
    private final Programs programs;
    private final ChildProcess child;

    public MySqlServer(Path directory, Endpoint endpoint, Durability durability, Programs programs) {
        this.directory = directory.toAbsolutePath();
        this.endpoint = endpoint;
        this.durability = durability;
        this.programs = programs;
        this.child = process(this.directory);
    }

    static ChildProcess process(Path directory) {
        return new ChildProcess("mysqld", directory);
    }

    /** The JDBC URL of the database. */
    public String url() {
        return "jdbc:mysql://" + HOST + ":" + port() + "/" + DATABASE;
    }

    public String password() {
        return endpoint.password();
    }

    @Override
    public String name() {
        return "MySQL";
    }

    @Override
    public int port() {
        return endpoint.port();
    }

    /** Creates the server's files in {@code data} under its directory, unless they exist. A start does this too. */
    public synchronized Path initialize() throws IOException {
        Path data = directory.resolve("data");
        Directories.createOnce(
                data, draft -> child.run(MySqlProgram.locate(programs).initialize(draft)));
        return data;
    }

    @Override
    public synchronized void start() {
        if (isRunning()) {
            return;
        }
        // MySQL runs this file before it takes connections, so there is no moment without a password.
        Path initFile = directory.resolve("init.sql");
        try {
            Path data = initialize();
            Secrets.write(initFile, SET_UP.formatted(DATABASE, USER, HOST, endpoint.password()));
            child.start(MySqlProgram.locate(programs).serve(data, port(), initFile, durability), this::answers);
            Files.delete(initFile);
        } catch (IOException e) {
            throw new LocalStackException("cannot start MySQL in " + directory + ": " + e, e);
        }
    }

    @Override
    public synchronized void stop() {
        child.stop();
    }

    /** Ends the server as a crash would. */
    public synchronized void kill() {
        child.kill();
    }

    @Override
    public boolean isRunning() {
        return child.isRunning();
    }

    private boolean answers() {
        if (!Ports.isListening(port())) {
            return false;
        }
        try (Connection connection =
                DriverManager.getConnection(url() + "?socketTimeout=10000", USER, endpoint.password())) {
            return connection.isValid(0);
        } catch (SQLException e) {
            return false;
        }
    }
}

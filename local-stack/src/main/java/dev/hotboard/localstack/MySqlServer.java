package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** MySQL as a child process, with one database and one account that has every right. */
public final class MySqlServer extends ChildServer {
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

    private final Durability durability;
    private final Programs programs;

    public MySqlServer(Path directory, Endpoint endpoint, Durability durability, Programs programs) {
        super(CondaPackage.MYSQL, directory, endpoint);
        this.durability = durability;
        this.programs = programs;
    }

    /** The JDBC URL of the database. */
    public String url() {
        return "jdbc:mysql://" + HOST + ":" + port() + "/" + DATABASE;
    }

    @Override
    public String name() {
        return "MySQL";
    }

    /** Creates the server's files in {@code data} under its directory, unless they exist. A start does this too. */
    public synchronized Path initialize() throws IOException {
        Path data = directory.resolve("data");
        Directories.createOnce(
                data, draft -> child.run(MySqlProgram.locate(programs).initialize(draft)));
        return data;
    }

    @Override
    void launch() throws IOException {
        Path data = initialize();
        // MySQL runs this file before it takes connections, so there is no moment without a password.
        Path initFile = directory.resolve("init.sql");
        Secrets.write(initFile, SET_UP.formatted(DATABASE, USER, HOST, password()));
        child.start(MySqlProgram.locate(programs).serve(data, port(), initFile, durability), this::answers);
        Files.delete(initFile);
    }

    private boolean answers() {
        if (!Ports.isListening(port())) {
            return false;
        }
        try (Connection connection = DriverManager.getConnection(url() + "?socketTimeout=10000", USER, password())) {
            return connection.isValid(0);
        } catch (SQLException e) {
            return false;
        }
    }
}

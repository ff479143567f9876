package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A server that is a child process, with a directory of its own. */
public abstract sealed class ChildServer implements Server permits MySqlServer, PostgresServer, RedisServer {
    final Path directory;
    final ChildProcess child;
    private final Endpoint endpoint;

    ChildServer(CondaPackage origin, Path directory, Endpoint endpoint) {
        this.directory = directory.toAbsolutePath();
        this.endpoint = endpoint;
        this.child = new ChildProcess(origin.program(), this.directory);
    }

    /** Starts the child, and returns once it answers. */
    abstract void launch() throws IOException;

    @Override
    public int port() {
        return endpoint.port();
    }

    public String password() {
        return endpoint.password();
    }

    @Override
    public synchronized void start() {
        if (isRunning()) {
            return;
        }
        try {
            Files.createDirectories(directory);
            launch();
        } catch (IOException e) {
            throw new LocalStackException("cannot start " + name() + " in " + directory + ": " + e, e);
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
}

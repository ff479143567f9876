package dev.hotboard.app.chaos;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.localstack.Ports;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** One instance of a role, which keeps its port, its directory and its log when it is started again. */
final class Member implements AutoCloseable {
    static final Path LOGS = Path.of("target", "chaos");

    /** 25 hours apart, so that two instances of a role never agree on the machine's date. */
    private static final String[] MACHINE_ZONES = {"Pacific/Kiritimati", "Pacific/Pago_Pago"};

    final String role;
    final String name;

    private final int port = Ports.free();
    private final Path dataDir;
    private final Map<String, String> environment;
    private HotboardProcess process;

    Member(String role, int number, Path parent, Map<String, String> settings) {
        this.role = role;
        this.name = role + "-" + (number + 1);
        this.dataDir = parent.resolve(name);
        this.environment = new HashMap<>(settings);
        environment.put("TZ", MACHINE_ZONES[number]);
        start();
    }

    HotboardProcess process() {
        return process;
    }

    void start() {
        process = HotboardProcess.serve(dataDir, environment, role, port);
    }

    void kill() {
        process.close();
        try {
            Files.writeString(Files.createDirectories(LOGS).resolve(name + ".log"), process.output(), CREATE, APPEND);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        kill();
    }
}

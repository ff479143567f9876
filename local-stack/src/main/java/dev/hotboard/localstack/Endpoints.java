package dev.hotboard.localstack;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

/** The ports and passwords of one directory's servers. Passwords are kept for good, and ports while they are free. */
record Endpoints(Endpoint mysql, Endpoint redis, int kafkaPort) {
    private static final String FORMAT = """
            mysql.port=%s
            mysql.password=%s
            redis.port=%s
            redis.password=%s
            kafka.port=%s
            """;

    static Endpoints renew(Path file) throws IOException {
        Properties saved = read(file);
        Endpoint mysql = endpoint(saved, "mysql");
        Endpoint redis = endpoint(saved, "redis");
        int kafkaPort = port(saved, "kafka");
        Secrets.write(
                file, FORMAT.formatted(mysql.port(), mysql.password(), redis.port(), redis.password(), kafkaPort));
        return new Endpoints(mysql, redis, kafkaPort);
    }

    static Properties read(Path file) throws IOException {
        Properties saved = new Properties();
        if (Files.exists(file)) {
            try (Reader reader = Files.newBufferedReader(file)) {
                saved.load(reader);
            }
        }
        return saved;
    }

    /** Each server's present port, by the port that it had in the saved file. */
    Map<String, Integer> portsBy(Properties saved) {
        Map<String, Integer> ports = new HashMap<>();
        ports.put(saved.getProperty("mysql.port", ""), mysql.port());
        ports.put(saved.getProperty("redis.port", ""), redis.port());
        ports.put(saved.getProperty("kafka.port", ""), kafkaPort);
        return ports;
    }

    private static Endpoint endpoint(Properties saved, String server) {
        return new Endpoint(port(saved, server), saved.getProperty(server + ".password", Secrets.generate()));
    }

    private static int port(Properties saved, String server) {
        String port = saved.getProperty(server + ".port", "");
        return port.matches("[1-9][0-9]{0,4}") && Ports.isFree(Integer.parseInt(port))
                ? Integer.parseInt(port)
                : Ports.free();
    }
}

package dev.hotboard.app.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.app.exporter.Exports;
import dev.hotboard.plumbing.redis.RedisPool;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.record.internal.MemoryRecords;
import redis.clients.jedis.RedisClient;

/** All that an installation has stored, as text to search. */
record StoredText(Map<String, String> settings, Path dataDir, Path kafkaDir) {
    String mysql() throws SQLException {
        StringBuilder text = new StringBuilder();
        try (Connection connection = DriverManager.getConnection(
                settings.get("HOTBOARD_MYSQL_URL"),
                settings.get("HOTBOARD_MYSQL_USER"),
                settings.get("HOTBOARD_MYSQL_PASSWORD"))) {
            for (String table : cells(connection, "SHOW TABLES")) {
                text.append(cells(connection, "SELECT * FROM " + table));
            }
        }
        return text.toString();
    }

    private static List<String> cells(Connection connection, String query) throws SQLException {
        List<String> cells = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                    byte[] cell = rows.getBytes(column);
                    cells.add(cell == null ? "" : new String(cell, UTF_8));
                }
            }
        }
        return cells;
    }

    String redis() {
        try (RedisClient redis = RedisPool.open(URI.create(settings.get("HOTBOARD_REDIS_URL")))) {
            return redis.keys("*").stream()
                    .map(key -> key
                            + switch (redis.type(key)) {
                                case "none" -> "";
                                case "string" -> redis.get(key);
                                case "hash" -> redis.hgetAll(key);
                                case "set" -> redis.smembers(key);
                                case "zset" -> redis.zrange(key, 0, -1);
                                default -> throw new AssertionError(key + " is of a type that is not searched");
                            })
                    .collect(Collectors.joining("\n"));
        }
    }

    String export() {
        return Exports.of(dataDir);
    }

    /** The records of every segment file, whose batches may be compressed. */
    String kafkaFiles() throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.walk(kafkaDir)) {
            for (Path file : files.filter(path -> path.getFileName().toString().contains(".log"))
                    .toList()) {
                MemoryRecords.readableRecords(ByteBuffer.wrap(Files.readAllBytes(file)))
                        .records()
                        .forEach(record -> text.append(file.getParent().getFileName())
                                .append(record.hasValue() ? UTF_8.decode(record.value()) : "")
                                .append('\n'));
            }
        }
        return text.toString();
    }
}

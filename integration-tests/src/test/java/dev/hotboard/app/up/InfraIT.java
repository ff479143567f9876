package dev.hotboard.app.up;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.localstack.testing.MySqlAccess;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

class InfraIT {
    private static final String READY = "The servers are ready";

    // infra connects to no server that it is given, so these need not exist.
    private static final Map<String, String> ALL_BUT_REDIS = Map.of(
            "HOTBOARD_MYSQL_URL", "jdbc:mysql://127.0.0.1:1/own",
            "HOTBOARD_MYSQL_USER", "own",
            "HOTBOARD_KAFKA_SERVERS", "127.0.0.1:1");

    @TempDir
    Path dataDir;

    @Test
    void serversThatDieAreStartedAgainWithTheirData() throws Exception {
        try (HotboardProcess infra = infra(dataDir, Map.of()).awaitOutput(READY)) {
            MySqlAccess mysql = new MySqlAccess(
                    infra.setting("HOTBOARD_MYSQL_URL"),
                    infra.setting("HOTBOARD_MYSQL_USER"),
                    infra.setting("HOTBOARD_MYSQL_PASSWORD"));
            try (var connection = mysql.connect();
                    Jedis redis = redis(infra)) {
                connection.createStatement().execute("CREATE TABLE kept AS SELECT 1 AS one");
                redis.set("kept", "1");
            }
            assertThat(infra.handle().children())
                    .hasSize(2)
                    .noneMatch(child -> child.info().commandLine().orElse("").contains(mysql.password()));

            infra.handle().children().forEach(ProcessHandle::destroyForcibly);

            infra.awaitOutput("MySQL is back").awaitOutput("Redis is back");
            try (var connection = mysql.connect();
                    Jedis redis = redis(infra)) {
                assertThat(connection
                                .createStatement()
                                .executeQuery("SELECT * FROM kept")
                                .next())
                        .isTrue();
                assertThat(redis.get("kept")).isEqualTo("1");
            }
        }
    }

    @Test
    void aStopDuringTheFirstStartLeavesNoChildAndNoHalfMadeDatabase() {
        try (HotboardProcess infra = infra(dataDir, Map.of())) {
            await().atMost(Duration.ofMinutes(4))
                    .until(() -> Files.exists(dataDir.resolve("mysql/data.new/ibdata1"))
                            || Files.exists(dataDir.resolve("mysql/data")));

            infra.stop();

            assertThat(infra.survivors()).isEmpty();
            assertThat(infra.output()).contains("Stopped");
        }
        try (HotboardProcess again = infra(dataDir, Map.of()).awaitOutput(READY)) {
            assertThat(again.handle().children()).hasSize(2);
        }
    }

    @Test
    void twoDirectoriesRunSideBySideButOneIsNotSharedAndGivenServersAreNotStarted(@TempDir Path otherDir) {
        try (HotboardProcess one = infra(dataDir, ALL_BUT_REDIS).awaitOutput(READY);
                HotboardProcess other = infra(otherDir, ALL_BUT_REDIS).awaitOutput(READY);
                HotboardProcess intruder = HotboardProcess.up(dataDir, Map.of())) {
            assertThat(intruder.awaitExit()).isEqualTo(1);
            assertThat(intruder.output()).hasLineCount(1).contains(dataDir + " is in use");

            assertThat(one.handle().children()).hasSize(1);
            assertThat(one.setting("HOTBOARD_MYSQL_URL")).endsWith("/own");
            assertThat(one.setting("HOTBOARD_JWT_SECRET")).isNotEqualTo(other.setting("HOTBOARD_JWT_SECRET"));
            try (Jedis first = redis(one);
                    Jedis second = redis(other)) {
                first.set("mine", "1");
                assertThat(second.exists("mine")).isFalse();
            }
        }
    }

    @Test
    void settingsCarryOverAndTheDirectorysOwnServerIsStartedEvenIfGiven() {
        Map<String, String> settings = new HashMap<>(ALL_BUT_REDIS);
        settings.put("HOTBOARD_ZONE", "Asia/Seoul");
        settings.put("HOTBOARD_RETENTION_DAYS", "400");
        settings.put("HOTBOARD_UNRANKED_BOARDS", "notices");
        String token;
        try (HotboardProcess first = infra(dataDir, settings).awaitOutput(READY)) {
            assertThat(first.setting("HOTBOARD_ZONE")).isEqualTo("Asia/Seoul");
            token = first.setting("HOTBOARD_ADMIN_TOKEN");
            settings.put("HOTBOARD_REDIS_URL", first.setting("HOTBOARD_REDIS_URL"));
            first.stop();
        }
        settings.put("HOTBOARD_ZONE", "");
        settings.remove("HOTBOARD_UNRANKED_BOARDS");
        settings.remove("HOTBOARD_RETENTION_DAYS");

        try (HotboardProcess second = infra(dataDir, settings).awaitOutput(READY);
                Jedis redis = redis(second)) {
            assertThat(redis.ping()).isEqualTo("PONG");
            assertThat(second.setting("HOTBOARD_ADMIN_TOKEN")).isEqualTo(token);
            assertThat(second.setting("HOTBOARD_ZONE")).isEqualTo("UTC");
            assertThat(second.setting("HOTBOARD_RETENTION_DAYS")).isEqualTo("400");
            assertThat(second.setting("HOTBOARD_UNRANKED_BOARDS")).isEqualTo("notices");
            assertThat(second.output()).contains("HOTBOARD_ZONE was \"Asia/Seoul\"");
        }
    }

    @Test
    void aCopyOfARunningDirectoryStartsItsOwnServersEvenAfterARefusedStart(@TempDir Path copy) throws IOException {
        try (HotboardProcess original = infra(dataDir, ALL_BUT_REDIS).awaitOutput(READY)) {
            for (String file : List.of("env", "servers.properties")) {
                Files.copy(dataDir.resolve(file), copy.resolve(file));
            }
            try (HotboardProcess refused = infra(copy, Map.of("HOTBOARD_MYSQL_USER", ""))) {
                assertThat(refused.awaitExit()).isEqualTo(1);
            }
            try (HotboardProcess second = infra(copy, Map.of()).awaitOutput(READY)) {
                assertThat(second.handle().children()).hasSize(1);
                assertThat(second.setting("HOTBOARD_REDIS_URL")).isNotEqualTo(original.setting("HOTBOARD_REDIS_URL"));
            }
        }
    }

    @Test
    void aServerThatCannotStartStopsTheOthersWithItsReason() {
        try (HotboardProcess infra = infra(dataDir.resolve("a,b"), Map.of())) {
            assertThat(infra.awaitExit()).isEqualTo(1);
            assertThat(infra.output()).hasLineCount(2).contains("without a comma");
            assertThat(ProcessHandle.allProcesses())
                    .noneMatch(
                            process -> process.info().commandLine().orElse("").contains(dataDir.toString()));
        }
    }

    private static HotboardProcess infra(Path directory, Map<String, String> settings) {
        return HotboardProcess.run(directory, settings, "infra");
    }

    private static Jedis redis(HotboardProcess infra) {
        return new Jedis(URI.create(infra.setting("HOTBOARD_REDIS_URL")));
    }
}

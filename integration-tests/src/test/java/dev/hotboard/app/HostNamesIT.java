package dev.hotboard.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.testing.HostsFile;
import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hosts with the names that containers get, which {@link java.net.URI} does not take for hosts. */
class HostNamesIT {
    private final Map<String, String> settings = TestNode.installation(TestServers.shared());

    @TempDir
    private Path dataDir;

    @BeforeEach
    void nameTheServers() throws IOException {
        settings.put("JAVA_TOOL_OPTIONS", HostsFile.flag(dataDir, "my_mysql", "my_redis.1", "my_kafka", "my_hotboard"));
        Map.of(
                        "HOTBOARD_MYSQL_URL",
                        "my_mysql",
                        "HOTBOARD_REDIS_URL",
                        "my_redis.1",
                        "HOTBOARD_KAFKA_SERVERS",
                        "my_kafka")
                .forEach((name, host) -> settings.put(name, settings.get(name).replace("127.0.0.1", host)));
    }

    @Test
    void everyRoleAndTopReachHostsWithUnderscores() {
        int port = Ports.free();
        settings.put("HOTBOARD_URL", "http://my_hotboard:" + port);
        assertThat(top(1)).contains("(my_hotboard:" + port + ")");

        try (HotboardProcess hotboard =
                HotboardProcess.serve(dataDir, settings, "all", port).awaitReady()) {
            await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
                assertThat(hotboard.api().get("/health/ready").text()).contains("streaming the binlog");
                hotboard.api().get("/api/rankings/daily").expect(200);
            });

            assertThat(top(0)).contains("\"ranking\":\"daily\"");
        }
    }

    @Test
    void aGatewayForwardsToAHostWithAnUnderscoreWhileAnotherNameIsUnknown() {
        try (TestNode users = TestNode.start(TestNode.installation(TestServers.shared()), dataDir, "user")) {
            int port = users.node().port();
            settings.put("HOTBOARD_UPSTREAMS", "user=http://my_hotboard:" + port + ",like=http://not_yet:" + port);
            try (HotboardProcess gateway = HotboardProcess.serve(dataDir, settings, "gateway")) {
                Map<String, String> stranger = Map.of("email", "a@example.com", "password", "not-a-password");
                await().atMost(TestNode.PATIENCE)
                        .ignoreExceptions()
                        .untilAsserted(() ->
                                gateway.api().post("/api/users/login", stranger).refused(401));
            }
        }
    }

    private String top(int status) {
        try (HotboardProcess top = HotboardProcess.run(dataDir, settings, "top", "--json")) {
            assertThat(top.awaitExit()).as(top::output).isEqualTo(status);
            return top.output();
        }
    }
}

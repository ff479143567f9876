package dev.hotboard.localstack.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisConnectionException;

class ServersIT {
    @AutoClose
    private final TestServers servers = TestServers.dedicated();

    @Test
    void mysqlKeepsEmojiAcrossARestartAndLogsRowsInUtc() throws SQLException {
        MySqlAccess database = servers.newDatabase();
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE note (text VARCHAR(10))");
            statement.execute("INSERT INTO note VALUES ('🔥')");
        }

        servers.mysql().stop();
        assertThatThrownBy(database::connect).isInstanceOf(SQLException.class);
        servers.mysql().start();

        try (Connection connection = database.connect();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(
                        "SELECT CONCAT_WS(' ', text, @@log_bin, @@binlog_format, @@global.time_zone) FROM note")) {
            assertThat(row.next()).isTrue();
            assertThat(row.getString(1)).isEqualTo("🔥 1 ROW +00:00");
        }
    }

    @Test
    void postgresAsksForItsPasswordAndKeepsItsCommitsWhenKilledOrStoppedUnderAClient() throws SQLException {
        PostgresAccess database = servers.newPostgresDatabase();
        assertThatThrownBy(new PostgresAccess(database.url(), database.user(), "wrong")::connect)
                .hasMessageContaining("password authentication failed");
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE note AS SELECT '🔥' AS text");
            servers.postgres().kill();
            assertThat(connection.isValid(5)).isFalse();
        }
        servers.postgres().start();
        try (Connection connection = database.connect()) {
            servers.postgres().stop();
            assertThat(connection.isValid(5)).isFalse();
        }
        servers.postgres().start();

        try (Connection connection = database.connect();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT text, current_setting('wal_level') FROM note")) {
            assertThat(row.next()).isTrue();
            assertThat(List.of(row.getString(1), row.getString(2))).containsExactly("🔥", "logical");
        }
    }

    @Test
    void redisKeepsItsDataWhenStoppedAndLosesTheUnsavedWhenKilled() {
        URI url = servers.newRedis();
        try (Jedis client = new Jedis(url)) {
            client.set("saved", "1");
        }
        servers.redis().stop();
        servers.redis().start();
        try (Jedis client = new Jedis(url)) {
            client.set("unsaved", "1");
        }

        servers.redis().kill();
        servers.redis().start();

        try (Jedis client = new Jedis(url);
                Jedis other = new Jedis(servers.newRedis())) {
            assertThat(client.keys("*")).containsExactly("saved");
            assertThat(other.keys("*")).isEmpty();
        }
    }

    @Test
    void kafkaKeepsItsTopicsAcrossARestart() throws Exception {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", servers.kafkaServers()))) {
            admin.createTopics(List.of(new NewTopic("kept", 2, (short) 1)))
                    .all()
                    .get();

            servers.kafka().stop();
            servers.kafka().start();

            assertThat(admin.listTopics().names().get()).containsExactly("kept");
        }
    }

    @Test
    void aFrozenConnectionStaysSilentWhileANewOneWorks() throws Exception {
        URI direct = servers.newRedis();
        try (FreezableProxy proxy = new FreezableProxy(direct.getPort())) {
            URI proxied = URI.create(direct.toString().replace(":" + direct.getPort() + "/", ":" + proxy.port() + "/"));
            try (Jedis old = new Jedis(proxied)) {
                old.ping();
                proxy.freezeOpenConnections();

                assertThatThrownBy(old::ping)
                        .isInstanceOf(JedisConnectionException.class)
                        .hasMessageContaining("timed out");
            }
            try (Jedis fresh = new Jedis(proxied)) {
                assertThat(fresh.ping()).isEqualTo("PONG");
            }
        }
    }
}

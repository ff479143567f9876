package dev.hotboard.app.settings;

import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_PASSWORD;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_URL;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_USER;
import static dev.hotboard.app.settings.SettingsCatalog.PARTITIONS;
import static dev.hotboard.app.settings.SettingsCatalog.REDIS_URL;
import static dev.hotboard.app.settings.SettingsCatalog.REPLICATION_FACTOR;
import static dev.hotboard.app.settings.SettingsCatalog.TOPIC_PREFIX;

import dev.hotboard.events.Topics;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.plumbing.sql.MySqlLogin;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.RedisClient;

/** The three servers as the settings describe them. */
public final class Connections {
    private Connections() {}

    public static MySqlLogin mysql(Settings settings) {
        return new MySqlLogin(settings.get(MYSQL_URL), settings.get(MYSQL_USER), settings.get(MYSQL_PASSWORD));
    }

    /** The site's own outbox if one is set, and else the one in MySQL. */
    public static MySqlLogin outbox(Settings settings) {
        return settings.find(SettingsCatalog.OUTBOX_URL)
                .map(url -> new MySqlLogin(
                        url, settings.get(SettingsCatalog.OUTBOX_USER), settings.get(SettingsCatalog.OUTBOX_PASSWORD)))
                .orElseGet(() -> mysql(settings));
    }

    public static RedisClient openRedis(Settings settings) {
        return RedisPool.open(settings.get(REDIS_URL));
    }

    /** Logs each passed-through setting that is ignored. */
    public static KafkaCluster kafka(Settings settings) {
        KafkaCluster cluster = new KafkaCluster(
                settings.kafkaClientSettings(),
                new Topics(settings.get(TOPIC_PREFIX)),
                settings.get(PARTITIONS),
                settings.get(REPLICATION_FACTOR));
        cluster.warnings().forEach(LoggerFactory.getLogger(Connections.class)::warn);
        return cluster;
    }
}

package dev.hotboard.app.importer;

import static dev.hotboard.app.settings.SettingsCatalog.KAFKA_SERVERS;
import static dev.hotboard.app.settings.SettingsCatalog.REDIS_URL;
import static dev.hotboard.app.settings.SettingsCatalog.RETENTION_DAYS;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.Event;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.projection.StoredTallies;
import dev.hotboard.projection.TallyReader;
import dev.hotboard.ranker.InstallationLog;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.exceptions.JedisException;

/** The installation that the settings point to. */
final class RunningHotboard implements Destination {
    private static final Duration BATCH_TIMEOUT = Duration.ofMinutes(1);

    private final Settings settings;
    private final EventPublisher publisher;
    private @Nullable RedisClient redis;

    /** Reaches Kafka at once, so that nobody waits for a long file to be read in vain. */
    RunningHotboard(Settings settings) {
        this.settings = settings;
        KafkaCluster cluster = Connections.kafka(settings);
        try {
            cluster.ensureEventTopics(Duration.ofDays(settings.get(RETENTION_DAYS)));
            new InstallationLog(cluster).retentionDays().ifPresent(this::requireRetention);
            publisher = new EventPublisher(cluster);
        } catch (KafkaException | CompletionException failure) {
            throw kafkaFailed(failure);
        }
    }

    @Override
    public void send(List<Event> events) {
        try {
            publisher.sendAll(events, BATCH_TIMEOUT);
        } catch (KafkaException failure) {
            throw kafkaFailed(failure);
        }
    }

    @Override
    public StoredTallies find(List<String> articleIds) {
        if (settings.find(REDIS_URL).isEmpty()) {
            return new StoredTallies(Map.of(), false);
        }
        if (redis == null) {
            redis = Connections.openRedis(settings);
        }
        try {
            return new TallyReader(redis, RankingSettings.rules(settings)).read(articleIds);
        } catch (JedisException failure) {
            throw new StartupException(
                    "--create-missing asks Redis at " + REDIS_URL.name() + " which articles exist, and got no answer ("
                            + Causes.summary(failure) + ").",
                    failure);
        }
    }

    @Override
    public void close() {
        publisher.close();
        if (redis != null) {
            redis.close();
        }
    }

    /** The ranker would take the events in between, remember their ids, and list none of them. */
    private void requireRetention(int rankersDays) {
        int days = settings.get(RETENTION_DAYS);
        if (days > rankersDays) {
            throw new StartupException(
                    RETENTION_DAYS.name() + " is " + days + " here, but the ranker keeps only " + rankersDays
                            + " days. Restart Hotboard with " + days + " first, or import with " + rankersDays + ".");
        }
    }

    private StartupException kafkaFailed(RuntimeException failure) {
        return new StartupException(
                "Kafka at " + KAFKA_SERVERS.name() + " (" + settings.get(KAFKA_SERVERS) + ") takes no events ("
                        + Causes.summary(failure) + "). Is Hotboard running?",
                failure);
    }
}

package dev.hotboard.app.importer;

import static dev.hotboard.app.settings.SettingsCatalog.KAFKA_SERVERS;
import static dev.hotboard.app.settings.SettingsCatalog.REDIS_URL;
import static dev.hotboard.app.settings.SettingsCatalog.RETENTION_DAYS;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.AgeLimit;
import dev.hotboard.events.Event;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.StoredArticles;
import dev.hotboard.ruleslog.Installation;
import dev.hotboard.ruleslog.RulesLog;
import dev.hotboard.ruleslog.RulesState;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.exceptions.JedisException;

/** The installation that the settings point to. */
final class RunningHotboard implements Destination {
    private static final Duration BATCH_TIMEOUT = Duration.ofMinutes(1);
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(30);

    private final Settings settings;
    private final EventPublisher publisher;
    private final AgeLimit history;
    private @Nullable RedisClient redis;

    /** Reaches Kafka at once, so that nobody waits for a long file to be read in vain. */
    RunningHotboard(Settings settings) {
        this.settings = settings;
        KafkaCluster cluster = Connections.kafka(settings);
        try {
            cluster.ensureEventTopics(Duration.ofDays(settings.get(RETENTION_DAYS)));
            try (RulesLog log = new RulesLog(cluster, KAFKA_PATIENCE)) {
                history = historyIn(log.read());
            }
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
    public AgeLimit history() {
        return history;
    }

    @Override
    public Optional<StoredArticles> find(List<String> articleIds) {
        if (settings.find(REDIS_URL).isEmpty()) {
            return Optional.empty();
        }
        if (redis == null) {
            redis = Connections.openRedis(settings);
        }
        try {
            return Optional.of(new ArticleReader(redis, RankingSettings.rules(settings)).read(articleIds));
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

    /** Until a later ranker has started, the first release's retention is all the history there is. */
    private static AgeLimit historyIn(RulesState state) {
        Installation installation = state.installation();
        Installation.Released released = installation == null ? null : installation.released();
        return released != null && state.settings().isEmpty()
                ? AgeLimit.retention(released.retentionDays())
                : AgeLimit.history(state.historyDays());
    }

    private StartupException kafkaFailed(RuntimeException failure) {
        return new StartupException(
                "Kafka at " + KAFKA_SERVERS.name() + " (" + settings.get(KAFKA_SERVERS) + ") takes no events ("
                        + Causes.summary(failure) + "). Is Hotboard running?",
                failure);
    }
}

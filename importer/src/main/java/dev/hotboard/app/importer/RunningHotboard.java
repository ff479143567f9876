package dev.hotboard.app.importer;

import static dev.hotboard.app.settings.SettingsCatalog.KAFKA_SERVERS;
import static dev.hotboard.app.settings.SettingsCatalog.RETENTION_DAYS;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.Event;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.ruleslog.RulesLog;
import dev.hotboard.ruleslog.RulesState;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.apache.kafka.common.KafkaException;

/** The installation that the settings point to. */
final class RunningHotboard implements Destination {
    private static final Duration BATCH_TIMEOUT = Duration.ofMinutes(1);
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(30);

    private final Settings settings;
    private final EventPublisher publisher;
    private final RulesState rules;

    /** Reaches Kafka at once, so that nobody waits for a long file to be read in vain. */
    RunningHotboard(Settings settings) {
        this.settings = settings;
        KafkaCluster cluster = Connections.kafka(settings);
        try {
            cluster.ensureEventTopics(Duration.ofDays(settings.get(RETENTION_DAYS)));
            try (RulesLog log = new RulesLog(cluster, KAFKA_PATIENCE)) {
                rules = log.read();
            }
            publisher = new EventPublisher(cluster);
        } catch (KafkaException | CompletionException failure) {
            throw kafkaFailed(failure);
        }
    }

    @Override
    public void send(List<Event> events, boolean haveRowIds) {
        try {
            publisher.sendAll(events, haveRowIds, BATCH_TIMEOUT);
        } catch (KafkaException failure) {
            throw kafkaFailed(failure);
        }
    }

    @Override
    public RulesState rules() {
        return rules;
    }

    @Override
    public void close() {
        publisher.close();
    }

    private StartupException kafkaFailed(RuntimeException failure) {
        return new StartupException(
                "Kafka at " + KAFKA_SERVERS.name() + " (" + settings.get(KAFKA_SERVERS) + ") takes no events ("
                        + Causes.summary(failure) + "). Is Hotboard running?",
                failure);
    }
}

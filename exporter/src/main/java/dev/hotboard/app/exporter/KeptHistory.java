package dev.hotboard.app.exporter;

import static java.util.Objects.requireNonNull;

import dev.hotboard.app.importer.DiskSort;
import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.SiteRules;
import dev.hotboard.ruleslog.Installation;
import dev.hotboard.ruleslog.RulesLog;
import dev.hotboard.ruleslog.RulesState;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/**
 * What the rankers have counted, read from Kafka while they run. It changes nothing, and its memory does not grow with the
 * history. Every failure is a {@link StartupException}.
 */
public final class KeptHistory {
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(30);

    private final KafkaCluster kafka;
    private final String servers;
    private final RulesState state;
    private final Installation installation;

    public KeptHistory(Settings settings) {
        this.kafka = Connections.kafka(settings);
        this.servers = settings.get(SettingsCatalog.KAFKA_SERVERS);
        try (RulesLog log = new RulesLog(kafka, KAFKA_PATIENCE)) {
            this.state = log.read();
        } catch (KafkaException | IllegalStateException failure) {
            throw unreadable(failure);
        }
        this.installation = Optional.ofNullable(state.installation())
                .orElseThrow(() -> new StartupException(
                        "There is no history: no ranker has run with " + SettingsCatalog.TOPIC_PREFIX.name() + "="
                                + kafka.topics().prefix() + " on this Kafka."));
    }

    /** Those that the rankers count by; nothing while only the first release has run. */
    public Optional<RankingRules> settings() {
        return state.settings();
    }

    /** Those whose lists are served; nothing until a ranker has counted any. */
    public Optional<SiteRules> servedRules() {
        return state.generations().stream()
                .filter(generation -> generation.version() == state.servedVersion())
                .findAny()
                .map(Generation::rules);
    }

    /** 0 for no limit. */
    int days() {
        return state.historyDays();
    }

    /** Sorts one partition at a time in that directory. */
    public void read(Path tempDir, ArticleListener listener) {
        try (Changelogs changelogs = new Changelogs(kafka)) {
            for (int partition = 0; partition < installation.partitions(); partition++) {
                try (DiskSort sort = new DiskSort(tempDir)) {
                    copy(changelogs, partition, sort).replay(this::origin, listener);
                }
                listener.progressed((partition + 1.0) / installation.partitions());
            }
        } catch (KafkaException | CompletionException | IllegalStateException failure) {
            throw unreadable(failure);
        }
    }

    private PartitionCopy copy(Changelogs changelogs, int partition, DiskSort sort) {
        PartitionCopy copy = new PartitionCopy(sort);
        TopicPartition pages = changelog("history", partition);
        long read = changelogs.readToEnd(pages, 0, page -> copy.putPage(page.key(), page.value()));
        changelogs.readToEnd(changelog("tallies", partition), 0, row -> copy.putArticle(row.key(), row.value()));
        changelogs.readToEnd(pages, read, page -> copy.putLatePage(page.key(), page.value()));
        return copy;
    }

    private TopicPartition changelog(String store, int partition) {
        return new TopicPartition(kafka.topics().named("ranker-" + store + "-changelog"), partition);
    }

    private OpeningBalance.Origin origin() {
        return requireNonNull(installation.released()).asOrigin(Instant.now());
    }

    private StartupException unreadable(RuntimeException failure) {
        return new StartupException(
                "Cannot read the history from Kafka at " + SettingsCatalog.KAFKA_SERVERS.name() + " (" + servers + "): "
                        + Causes.summary(failure),
                failure);
    }
}

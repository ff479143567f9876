package dev.hotboard.ranker;

import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ruleslog.Installation;
import dev.hotboard.ruleslog.RulesLog;
import dev.hotboard.ruleslog.RulesState;
import java.util.Optional;
import org.apache.kafka.common.KafkaException;

/**
 * Tells what the rankers have recorded in the log of the rules.
 *
 * @deprecated The retention no longer limits which events are taken; HOTBOARD_HISTORY_DAYS does.
 */
@Deprecated
public final class InstallationLog {
    private final KafkaCluster kafka;

    public InstallationLog(KafkaCluster kafka) {
        this.kafka = kafka;
    }

    /**
     * The retention that the rankers count by, or nothing if none has started yet.
     *
     * @throws KafkaException if Kafka does not answer
     */
    public Optional<Integer> retentionDays() {
        try (RulesLog log = new RulesLog(kafka, Ranker.KAFKA_PATIENCE)) {
            RulesState state = log.read();
            return state.settings()
                    .map(RankingRules::retentionDays)
                    .or(() -> Optional.ofNullable(state.installation())
                            .map(Installation::released)
                            .map(Installation.Released::retentionDays));
        }
    }
}

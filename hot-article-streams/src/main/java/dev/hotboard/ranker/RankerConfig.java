package dev.hotboard.ranker;

import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.ranking.RankingRules;
import java.nio.file.Path;

/**
 * What a ranker is started with.
 *
 * @param rules the settings under which it reads the site's rules
 * @param stateRoot where its stores go; several processes may share it
 * @param standbyReplicas warm copies of each partition's state on other rankers
 * @param historyDays for how long single events are kept; 0 for ever
 */
public record RankerConfig(
        KafkaCluster kafka, RankingRules rules, Path stateRoot, int standbyReplicas, int historyDays) {
    public RankerConfig(KafkaCluster kafka, RankingRules rules, Path stateRoot, int standbyReplicas) {
        this(kafka, rules, stateRoot, standbyReplicas, 0);
    }
}

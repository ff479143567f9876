package dev.hotboard.ranker;

import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.ranking.RankingRules;
import java.nio.file.Path;

/**
 * What a ranker is started with.
 *
 * @param stateRoot where its stores go; several processes may share it
 * @param standbyReplicas warm copies of each partition's state on other rankers
 */
public record RankerConfig(KafkaCluster kafka, RankingRules rules, Path stateRoot, int standbyReplicas) {}

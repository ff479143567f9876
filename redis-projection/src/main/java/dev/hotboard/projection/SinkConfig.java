package dev.hotboard.projection;

import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.ranking.RankingRules;

/**
 * What the sink copies.
 *
 * @param installationId marks a Redis database as the copy of these topics
 * @param partitions how many each of the two topics has
 */
public record SinkConfig(
        KafkaCluster kafka,
        String installationId,
        int partitions,
        String listsTopic,
        String talliesTopic,
        RankingRules rules) {}

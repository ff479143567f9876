package dev.hotboard.app.audit;

import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.ranking.RankingRules;
import java.time.Clock;
import redis.clients.jedis.UnifiedJedis;

/** The installation under audit. Its rules and ranking settings are those of the generation that is served. */
record AuditedInstallation(
        UnifiedJedis redis, ServedRankings rankings, ArticleReader articles, KafkaCluster kafka, Clock clock) {

    /** The readers need settings only for the first release's data, which is never audited. */
    AuditedInstallation(UnifiedJedis redis, KafkaCluster kafka, Clock clock) {
        this(
                redis,
                new ServedRankings(redis, RankingRules.DEFAULT),
                new ArticleReader(redis, RankingRules.DEFAULT),
                kafka,
                clock);
    }
}

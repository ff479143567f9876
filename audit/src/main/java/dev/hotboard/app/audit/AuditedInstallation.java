package dev.hotboard.app.audit;

import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.ranking.RankingRules;
import java.time.Clock;
import redis.clients.jedis.UnifiedJedis;

/** The installation under audit. */
record AuditedInstallation(
        Database database, UnifiedJedis redis, KafkaCluster kafka, RankingRules rules, Clock clock) {}

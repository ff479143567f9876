package dev.hotboard.ranker;

import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.UUID;

/**
 * The settings that stored rankings were built with and cannot be carried over from.
 *
 * @param id tells this installation's state directories and Redis keys from those of another
 * @param oldestDate the earliest date that has ever been inside the retention
 */
record Installation(
        String id, ZoneId zone, Duration halfLife, int partitions, int retentionDays, LocalDate oldestDate) {
    private static final String START_ANEW =
            "start anew with another HOTBOARD_TOPIC_PREFIX and an empty Redis database,"
                    + " and bring the history in with `hotboard import`.";

    static Installation create(RankingRules rules, int partitions, Instant now) {
        return new Installation(
                UUID.randomUUID().toString(),
                rules.zone(),
                rules.halfLife(),
                partitions,
                rules.retentionDays(),
                rules.firstKeptDate(now));
    }

    static Installation read(byte[] stored) {
        BytesIn in = new BytesIn(stored);
        return new Installation(
                in.text(),
                ZoneId.of(in.text()),
                Duration.ofNanos(in.number()),
                (int) in.number(),
                (int) in.number(),
                LocalDate.ofEpochDay(in.number()));
    }

    byte[] toBytes() {
        BytesOut out = new BytesOut().text(id).text(zone.getId()).number(halfLife.toNanos());
        return out.number(partitions)
                .number(retentionDays)
                .number(oldestDate.toEpochDay())
                .toArray();
    }

    /**
     * This installation under the rules that a ranker starts with.
     *
     * @param hasEvents whether the events topic ever had a record
     * @throws StartupException if the stored state cannot follow them
     */
    Installation follow(RankingRules rules, int actualPartitions, boolean hasEvents, Instant now) {
        if (!zone.getRules().equals(rules.zone().getRules())) {
            throw refusal("HOTBOARD_ZONE", rules.zone(), "the stored days were counted in " + zone);
        }
        if (!halfLife.equals(rules.halfLife())) {
            throw refusal("HOTBOARD_HALF_LIFE", rules.halfLife(), "the stored scores fade with " + halfLife);
        }
        if (partitions != actualPartitions) {
            throw new StartupException(
                    "The events topic has " + actualPartitions + " partitions, but the stored rankings"
                            + " are spread over " + partitions
                            + " (HOTBOARD_PARTITIONS). Kafka cannot take partitions away, so "
                            + START_ANEW);
        }
        LocalDate keptSince = rules.withRetentionDays(retentionDays).firstKeptDate(now);
        if (rules.retentionDays() > retentionDays && hasEvents && keptSince.isAfter(oldestDate)) {
            throw refusal(
                    "HOTBOARD_RETENTION_DAYS",
                    rules.retentionDays(),
                    "with " + retentionDays + " the days before " + keptSince + " have already expired");
        }
        LocalDate wanted = rules.firstKeptDate(now);
        LocalDate oldest = hasEvents && oldestDate.isBefore(wanted) ? oldestDate : wanted;
        return new Installation(id, zone, halfLife, partitions, rules.retentionDays(), oldest);
    }

    private static StartupException refusal(String setting, Object value, String conflict) {
        return new StartupException(setting + " is " + value + ", but " + conflict + ". Set it back, or " + START_ANEW);
    }
}

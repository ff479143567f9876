package dev.hotboard.ranking;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.Set;

/** The settings that decide what the lists hold. */
public record RankingRules(
        ZoneId zone, Weights weights, int topSize, Duration halfLife, int retentionDays, Set<String> unrankedBoards) {
    /** The lowest score that {@code trending} lists. */
    public static final double TRENDING_CUT = 0.5;

    public static final RankingRules DEFAULT =
            new RankingRules(ZoneOffset.UTC, Weights.DEFAULT, 10, Duration.ofHours(6), 14, Set.of());

    public RankingRules {
        unrankedBoards = Set.copyOf(unrankedBoards);
    }

    public LocalDate dateOf(Instant instant) {
        return LocalDate.ofInstant(instant, zone);
    }

    /** The oldest date that still has lists: that of the oldest like that would be accepted now. */
    public LocalDate firstKeptDate(Instant now) {
        return dateOf(now.minus(Duration.ofDays(retentionDays)));
    }

    /** Whether the list's last day has left the retention. */
    @SuppressWarnings("deprecation")
    public boolean isExpired(ListId list, Instant now) {
        return list.endsBefore(firstKeptDate(now));
    }

    /** When {@link #isExpired} turns true; never for {@code trending}. */
    @SuppressWarnings("deprecation")
    public Optional<Instant> expiryOf(ListId list) {
        return Optional.ofNullable(list.lastDate())
                .map(last -> last.plusDays(1).atStartOfDay(zone).toInstant().plus(Duration.ofDays(retentionDays)));
    }

    public RankingRules withZone(ZoneId other) {
        return new RankingRules(other, weights, topSize, halfLife, retentionDays, unrankedBoards);
    }

    public RankingRules withWeights(Weights other) {
        return new RankingRules(zone, other, topSize, halfLife, retentionDays, unrankedBoards);
    }

    public RankingRules withTopSize(int other) {
        return new RankingRules(zone, weights, other, halfLife, retentionDays, unrankedBoards);
    }

    public RankingRules withHalfLife(Duration other) {
        return new RankingRules(zone, weights, topSize, other, retentionDays, unrankedBoards);
    }

    public RankingRules withRetentionDays(int other) {
        return new RankingRules(zone, weights, topSize, halfLife, other, unrankedBoards);
    }

    public RankingRules withUnrankedBoards(Set<String> other) {
        return new RankingRules(zone, weights, topSize, halfLife, retentionDays, other);
    }
}

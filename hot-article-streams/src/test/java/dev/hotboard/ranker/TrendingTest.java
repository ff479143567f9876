package dev.hotboard.ranker;

import static dev.hotboard.ranker.Events.created;
import static dev.hotboard.ranker.Events.liked;
import static dev.hotboard.ranker.Events.viewed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.EventType;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Weights;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class TrendingTest {
    private static final Instant NOW = Instant.parse("2026-03-03T12:34:56.789Z");
    private static final ListId TRENDING = new ListId(Ranking.TRENDING, null, null);

    @Test
    void pointsHalveEveryHalfLifeAndAreListedDownToAHalf() {
        try (DrivenRanker ranker = new DrivenRanker(RankingRules.DEFAULT, NOW)) {
            ranker.send(created("old", "b", NOW), viewed("old", 1_024, NOW.minus(Duration.ofHours(24))));
            ranker.send(created("new", "b", NOW), viewed("new", 100, NOW), created("one", "b", NOW));
            ranker.send(viewed("one", 1, NOW));
            assertThat(ranker.scores(TRENDING)).containsExactly("new=100.0", "old=64.0", "one=1.0");

            ranker.clock.advance(Duration.ofHours(6));
            assertThat(ranker.scores(TRENDING)).containsExactly("new=50.0", "old=32.0", "one=0.5");

            ranker.clock.advance(Duration.ofMillis(1));
            assertThat(ranker.entries(TRENDING)).extracting(Entry::id).containsExactly("new", "old");
        }
    }

    @Test
    void equalPointsTieExactlyAndAnUnlikeAtTheSameInstantLeavesNoTrace() {
        try (DrivenRanker ranker = new DrivenRanker(RankingRules.DEFAULT, NOW)) {
            Instant then = NOW.minus(Duration.ofHours(6));
            ranker.send(created("a", "b", NOW), created("b", "b", NOW), created("c", "b", NOW));
            ranker.send(viewed("c", 6, then), viewed("a", 3, NOW), liked("b", NOW.minusMillis(7)), liked("b", NOW));
            ranker.send(Events.of(EventType.ARTICLE_UNLIKED, "b", NOW.minusMillis(7)));

            assertThat(ranker.scores(TRENDING)).containsExactly("a=3.0", "b=3.0", "c=3.0");
        }
    }

    @Test
    void removingOldCommentsLeavesTodaysLikesAloneHoweverOldTheyAre() {
        RankingRules slow = RankingRules.DEFAULT.withHalfLife(Duration.ofDays(365));
        Instant then = NOW.minus(Duration.ofDays(30));
        try (DrivenRanker ranker = new DrivenRanker(slow, then)) {
            ranker.send(created("a", "b", then), Events.of(EventType.COMMENT_CREATED, "a", then));
            ranker.advance(Duration.ofDays(30));
            ranker.send(liked("a", NOW), Events.countingAt(then, EventType.COMMENT_DELETED, "a", NOW));

            assertThat(ranker.scores(TRENDING)).containsExactly("a=3.0");
            assertThat(ranker.scores(new ListId(Ranking.ACTIVE, slow.dateOf(NOW), null)))
                    .containsExactly("a=3");
            assertThat(ranker.entries(TRENDING)).extracting(Entry::counts).containsExactly(new Counts(1, 0, 0));
        }
    }

    @Test
    void anEventFromBeforeTheHistoryShowsInTheTotalsOnly() {
        try (DrivenRanker ranker = new DrivenRanker(RankingRules.DEFAULT.withHalfLife(Duration.ofDays(365)), 14, NOW)) {
            ranker.send(created("a", "b", NOW), liked("a", NOW), viewed("a", 900, NOW.minus(Duration.ofDays(15))));

            assertThat(ranker.scores(TRENDING)).containsExactly("a=3.0");
            assertThat(ranker.entries(TRENDING)).extracting(Entry::counts).containsExactly(new Counts(1, 0, 900));
        }
    }

    @Test
    void theShortestHalfLifeWithTheLargestNumbersOverDecadesDoesNotOverflow() {
        RankingRules extreme = RankingRules.DEFAULT
                .withHalfLife(Duration.ofSeconds(1))
                .withRetentionDays(36_500)
                .withWeights(new Weights(1_000, 0, 1_000));
        try (DrivenRanker ranker = new DrivenRanker(extreme, NOW)) {
            Instant ahead = NOW.plus(Duration.ofMinutes(5));
            ranker.send(created("a", "b", NOW), viewed("a", 1_000_000_000, NOW), liked("a", ahead));
            ranker.send(viewed("a", 1_000_000_000, NOW.minus(Duration.ofDays(36_000))));
            ranker.send(Events.of(EventType.ARTICLE_UNLIKED, "a", ahead));
            ranker.advance(Duration.ofSeconds(1));

            assertThat(ranker.scores(TRENDING)).containsExactly("a=5.0E11");
        }
    }
}

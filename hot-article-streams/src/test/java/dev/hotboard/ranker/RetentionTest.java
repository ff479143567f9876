package dev.hotboard.ranker;

import static dev.hotboard.ranker.Events.created;
import static dev.hotboard.ranker.Events.liked;
import static dev.hotboard.ranker.Events.viewed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventAge;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RetentionTest {
    private static final Instant NOW = Instant.parse("2026-03-03T12:00:00Z");
    private static final LocalDate TUESDAY = LocalDate.parse("2026-03-03");
    private static final ListId DAY = new ListId(Ranking.DAILY, TUESDAY, null);
    private static final ListId WEEK = new ListId(Ranking.WEEKLY, TUESDAY, null);

    private final DrivenRanker ranker = new DrivenRanker(RankingRules.DEFAULT, NOW);

    @AfterEach
    void close() {
        ranker.close();
    }

    @Test
    void everythingButAnArticlesFactsAndTotalsLeavesRocksDbAndKafka() {
        ranker.send(Histories.random(1, 100, NOW));
        ranker.send(created("a", "b", NOW), liked("a", NOW), liked("never created", NOW));
        List<String> expiring = List.of(SeenIds.STORE, TallyStore.INDEX, ListStore.STORE);
        assertThat(expiring).allMatch(store -> ranker.rowsInRocksDb(store) > 10);

        ranker.advance(Duration.ofDays(40));

        assertThat(expiring).allMatch(store -> ranker.rowsInRocksDb(store) == 0);
        assertThat(ranker.compacted(SeenIds.STORE)).isEmpty();
        assertThat(ranker.compacted(ListStore.STORE)).isEmpty();
        assertThat(ranker.compacted(TallyStore.INDEX))
                .as("only the sweep progress")
                .hasSize(1);
        assertThat(ranker.tally("a").isLive()).isFalse();
        assertThat(ranker.tally("a").totals()).isEqualTo(new Counts(1, 0, 0));

        ranker.send(liked("a", ranker.clock.instant()));
        assertThat(ranker.scores(new ListId(Ranking.ACTIVE, TUESDAY.plusDays(40), "b")))
                .containsExactly("a=3");
    }

    @Test
    void aWeekKeepsItsFirstDaysAfterTheirOwnListsHaveExpired() {
        ranker.send(created("a", "b", NOW), liked("a", NOW));

        ranker.advance(Duration.ofDays(14));
        assertThat(ranker.scores(DAY)).containsExactly("a=3");

        ranker.advance(Duration.ofDays(2));
        ranker.send(viewed("a", 1, NOW.plus(Duration.ofDays(4))));
        assertThat(ranker.scores(DAY)).isEmpty();
        assertThat(ranker.scores(WEEK)).containsExactly("a=4");
    }

    @Test
    void aDuplicateChangesNoListAtAnyAge() {
        Event like = liked("a", NOW.plus(EventAge.MAX_AHEAD));
        ranker.send(created("a", "b", NOW), like);

        for (Duration step : List.of(Duration.ofDays(14), Duration.ofMinutes(4), Duration.ofHours(2))) {
            ranker.advance(step);
            ranker.send(like);
            assertThat(ranker.scores(DAY)).containsExactly("a=3");
        }
    }

    @Test
    void anEventThatExpiresWhileTheRankerIsDownStillCountsOnce() {
        Event first = liked("a", NOW);
        ranker.send(created("a", "b", NOW), first);
        ranker.advance(Duration.ofDays(14).plusHours(20));

        ranker.sendAfter(Duration.ofHours(21), first);
        ranker.sendAfter(Duration.ofHours(21), liked("a", NOW));
        ranker.sendAfter(Duration.ofHours(19), viewed("a", 100, NOW));

        assertThat(ranker.scores(WEEK)).containsExactly("a=6");
    }

    @Test
    void aRepeatThatWaitedUntilItsIdWasForgottenChangesNoList() {
        Event like = liked("a", NOW);
        ranker.send(created("a", "b", NOW), like);
        ranker.advance(Duration.ofDays(16));

        ranker.sendAfter(Duration.ofDays(3), like);

        assertThat(ranker.scores(WEEK)).containsExactly("a=3");
    }

    @Test
    void aWildEventTimeExpiresNothing() {
        Event like = liked("a", NOW);
        ranker.send(created("a", "b", NOW), like, liked("a", NOW.plus(Duration.ofDays(365))));
        ranker.advance(Duration.ofMinutes(1));
        ranker.send(like);

        assertThat(ranker.scores(DAY)).containsExactly("a=3");
    }
}

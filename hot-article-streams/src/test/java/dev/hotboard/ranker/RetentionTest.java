package dev.hotboard.ranker;

import static dev.hotboard.ranker.Events.created;
import static dev.hotboard.ranker.Events.liked;
import static dev.hotboard.ranker.Events.viewed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventAge;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.history.Step;
import dev.hotboard.history.StepFormat;
import dev.hotboard.lists.ListRow;
import dev.hotboard.lists.Scope;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.ListedArticle;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.kafka.common.utils.Bytes;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RetentionTest {
    private static final Instant NOW = Instant.parse("2026-03-03T12:00:00Z");
    private static final LocalDate TUESDAY = LocalDate.parse("2026-03-03");
    private static final ListId DAY = new ListId(Ranking.DAILY, TUESDAY, null);
    private static final ListId WEEK = new ListId(Ranking.WEEKLY, TUESDAY, null);

    /** It keeps its history no longer than its lists. */
    private final DrivenRanker ranker = new DrivenRanker(RankingRules.DEFAULT, 14, NOW);

    @AfterEach
    void close() {
        ranker.close();
    }

    @Test
    void listsDaysAndSingleEventsLeaveRocksDbAndKafkaAndTotalsStay() {
        ranker.send(Histories.random(1, 100, NOW));
        ranker.send(created("a", "b", NOW), liked("never created", NOW));
        IntStream.range(0, 200).forEach(n -> ranker.send(liked("a", NOW)));
        assertThat(listsIn(ranker.keysIn(ListStore.STORE))).hasSizeGreaterThan(10);

        ranker.advance(Duration.ofDays(60));

        assertThat(listsIn(ranker.keysIn(ListStore.STORE))).isEmpty();
        assertThat(listsIn(ranker.compacted(ListStore.STORE).keySet().stream()
                        .map(Bytes::get)
                        .toList()))
                .isEmpty();
        assertThat(ranker.compacted(PageStore.STORE).values())
                .isNotEmpty()
                .allSatisfy(page -> assertThat(StepFormat.read(page))
                        .extracting(Step::countsAt)
                        .containsExactly(Step.TIMELESS));
        assertThat(ranker.counts("a").days()).isEmpty();
        assertThat(ranker.counts("a").totals()).isEqualTo(new Counts(200, 0, 0));
        ranker.send(liked("a", ranker.clock.instant()));
        assertThat(ranker.scores(new ListId(Ranking.ACTIVE, TUESDAY.plusDays(60), "b")))
                .containsExactly("a=3");
    }

    @Test
    void whatIsOlderThanTheHistoryCountsInTotalsUnderLaterRulesAndKeepsItsLimitForEachUser() {
        ranker.send(created("a", "b", NOW));
        IntStream.range(0, 300)
                .forEach(n -> ranker.send(
                        Events.event(EventType.COMMENT_CREATED, "a", NOW, new Payload.Engagement("user" + n % 7, 1))));
        ranker.advance(Duration.ofDays(20));

        ranker.apply("""
                signals: {people: {of: comments, perUser: 1}}
                rankings: {top: {score: 1000 * people + comments}, year: {score: comments, events: year}}
                """);
        ranker.advance(Duration.ZERO);
        ranker.serveLatest();

        assertThat(ranker.stored("top", Scope.SITE))
                .extracting(ListedArticle::score)
                .containsExactly(7_300L);
        assertThat(ranker.stored("year", Scope.SITE)).isEmpty();
    }

    @Test
    void withoutALimitARepeatIsKnownAfterYearsAndALongerRetentionBringsOldListsBack() {
        try (DrivenRanker keeping = new DrivenRanker(RankingRules.DEFAULT, NOW)) {
            Event like = liked("a", NOW);
            keeping.send(created("a", "b", NOW), like);
            keeping.advance(Duration.ofDays(1_000));
            keeping.send(like, viewed("a", 10, NOW));
            assertThat(keeping.scores(DAY)).isEmpty();

            keeping.apply(RankingRules.DEFAULT.withRetentionDays(2_000));
            keeping.advance(Duration.ZERO);
            keeping.serveLatest();

            assertThat(keeping.scores(DAY)).containsExactly("a=13");
        }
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
    void theIdOfAnEventThatComesLateIsRememberedFromItsArrival() {
        List<Event> late =
                List.of(liked("a", NOW.minus(Duration.ofDays(100))), liked("a", NOW.minus(Duration.ofDays(200))));
        ranker.send(late);
        ranker.advance(Duration.ofDays(14));

        ranker.send(late);

        assertThat(ranker.counts("a").totals().likes()).isEqualTo(2);
    }

    @Test
    void aWildEventTimeExpiresNothing() {
        Event like = liked("a", NOW);
        ranker.send(created("a", "b", NOW), like, liked("a", NOW.plus(Duration.ofDays(365))));
        ranker.advance(Duration.ofMinutes(1));

        ranker.send(like);

        assertThat(ranker.scores(DAY)).containsExactly("a=3");
    }

    private static List<String> listsIn(List<byte[]> keys) {
        return keys.stream()
                .filter(key -> ListRow.of(key) == ListRow.TOP || ListRow.of(key) == ListRow.PUBLIC_ROWS)
                .map(ListRow::nameIn)
                .toList();
    }
}

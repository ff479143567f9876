package dev.hotboard.ranker;

import static dev.hotboard.events.EventType.ARTICLE_DELETED;
import static dev.hotboard.events.EventType.ARTICLE_HIDDEN;
import static dev.hotboard.events.EventType.ARTICLE_UNHIDDEN;
import static dev.hotboard.events.EventType.ARTICLE_UNLIKED;
import static dev.hotboard.events.EventType.COMMENT_CREATED;
import static dev.hotboard.events.EventType.COMMENT_DELETED;
import static dev.hotboard.ranker.Events.created;
import static dev.hotboard.ranker.Events.edited;
import static dev.hotboard.ranker.Events.liked;
import static dev.hotboard.ranker.Events.viewed;
import static dev.hotboard.ranker.Events.withId;
import static dev.hotboard.ranking.Ranking.ACTIVE;
import static dev.hotboard.ranking.Ranking.DAILY;
import static dev.hotboard.ranking.Ranking.WEEKLY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.lists.ListRow;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DatedListsTest {
    private static final RankingRules RULES =
            RankingRules.DEFAULT.withZone(ZoneId.of("Asia/Seoul")).withUnrankedBoards(Set.of("staff"));
    private static final LocalDate MONDAY = LocalDate.parse("2026-03-02");
    private static final LocalDate SUNDAY = MONDAY.minusDays(1);
    private static final Instant MIDNIGHT = Instant.parse("2026-03-01T15:00:00Z");
    private static final Instant NOW = MIDNIGHT.plus(Duration.ofHours(9));
    private static final Instant YESTERDAY = MIDNIGHT.minusMillis(1);
    private static final ListId TODAY = new ListId(DAILY, MONDAY, null);

    private final DrivenRanker ranker = new DrivenRanker(RULES, NOW);

    @AfterEach
    void close() {
        ranker.close();
    }

    @Test
    void weightsOrderTheListAndTwelveLikesChangeIt() {
        ranker.send(created("a", "b", NOW), created("b", "b", NOW), created("c", "b", NOW), viewed("b", 100, NOW));
        IntStream.range(0, 35).forEach(n -> ranker.send(liked("a", NOW)));
        IntStream.range(0, 36).forEach(n -> ranker.send(Events.of(COMMENT_CREATED, "c", NOW)));
        assertThat(ranker.scores(TODAY)).containsExactly("a=105", "b=100", "c=72");

        IntStream.range(0, 12).forEach(n -> ranker.send(liked("c", NOW)));
        assertThat(ranker.scores(TODAY)).containsExactly("c=108", "a=105", "b=100");
    }

    @Test
    void midnightInTheZoneEndsTheDayAndOnSundayTheWeek() {
        ranker.send(created("a", "b", YESTERDAY), viewed("a", 2, MIDNIGHT), viewed("a", 5, YESTERDAY));
        ranker.send(viewed("a", 10, YESTERDAY.minus(Duration.ofDays(6))));

        assertThat(ranker.scores(new ListId(DAILY, SUNDAY, null))).containsExactly("a=5");
        assertThat(ranker.scores(TODAY)).isEmpty();
        assertThat(ranker.scores(new ListId(ACTIVE, MONDAY, null))).containsExactly("a=2");
        assertThat(ranker.scores(new ListId(WEEKLY, SUNDAY, null))).containsExactly("a=15");
        assertThat(ranker.scores(new ListId(WEEKLY, MONDAY.plusDays(6), "b"))).containsExactly("a=2");
    }

    @Test
    void countsAreNetAndMayBeNegativeButOnlyPositiveScoresAreListed() {
        ranker.send(created("a", "b", YESTERDAY), liked("a", YESTERDAY), Events.of(ARTICLE_UNLIKED, "a", NOW));
        ranker.send(Events.of(COMMENT_DELETED, "a", NOW), viewed("a", 5, NOW));
        ListId active = new ListId(ACTIVE, MONDAY, null);
        assertThat(ranker.entries(active)).isEmpty();

        ranker.send(viewed("a", 1, NOW));
        assertThat(ranker.entries(active)).extracting(Entry::counts).containsExactly(new Counts(-1, -1, 6));
    }

    @Test
    void anEventIdCountsOncePerArticleAndItsFirstContentHolds() {
        Event view = withId("1", viewed("a", 4, NOW));
        ranker.send(created("a", "b", NOW), created("b", "b", NOW), view, view, withId("1", viewed("a", 90, NOW)));
        ranker.send(withId("1", viewed("b", 1, NOW)), withId("1", Events.of(ARTICLE_DELETED, "b", NOW)));

        assertThat(ranker.scores(TODAY)).containsExactly("a=4", "b=1");
    }

    @Test
    void engagementWaitsForTheCreationAndTheEarliestCreationHolds() {
        ranker.send(liked("a", NOW), viewed("a", 1, YESTERDAY));
        assertThat(ranker.scores(TODAY)).isEmpty();

        ranker.send(created("a", "late", NOW));
        assertThat(ranker.scores(TODAY)).containsExactly("a=3");

        ranker.send(created("a", "early", YESTERDAY));
        assertThat(ranker.scores(TODAY)).isEmpty();
        assertThat(ranker.scores(new ListId(DAILY, SUNDAY, "early"))).containsExactly("a=1");
    }

    @Test
    void tiesGoToTheNewerArticleAndThenByUtf8Bytes() {
        List<String> ids = List.of("z", "10", "9", "A", "a", "aa", "\uff5e", "😀");
        ids.forEach(id -> ranker.send(created(id, "b", id.equals("z") ? NOW : MIDNIGHT), liked(id, NOW)));

        assertThat(ranker.entries(TODAY)).extracting(Entry::id).isEqualTo(ids);
    }

    @Test
    void theNextBestMovesUpFromFarBelowWithoutAnEventOfItsOwn() {
        IntStream.rangeClosed(1, 100)
                .forEach(n -> ranker.send(created("a" + n, "b" + n % 2, NOW), viewed("a" + n, n, NOW)));

        for (int best = 100; best > 1; best--) {
            ranker.send(Events.of(best % 3 == 0 ? ARTICLE_DELETED : ARTICLE_HIDDEN, "a" + best, NOW));
            assertThat(ranker.scores(TODAY))
                    .hasSize(Math.min(10, best - 1))
                    .startsWith("a" + (best - 1) + "=" + (best - 1));
        }
    }

    @Test
    void theLatestEditRetitlesAndMovesAnArticleInPastListsToo() {
        ranker.send(created("a", "old", YESTERDAY), liked("a", YESTERDAY));
        ranker.send(withId("2", edited("a", "Second", "new", NOW)), withId("1", edited("a", "First", "old", NOW)));

        for (Ranking ranking : Ranking.values()) {
            assertThat(ranker.entries(new ListId(ranking, SUNDAY, "old"))).isEmpty();
            assertThat(ranker.entries(new ListId(ranking, SUNDAY, "new")))
                    .extracting(Entry::title)
                    .containsExactly("Second");
        }
    }

    @Test
    void aHiddenArticleKeepsCountingButADeletedOneNeverReturns() {
        ranker.send(created("a", "b", NOW), liked("a", NOW), Events.of(ARTICLE_HIDDEN, "a", MIDNIGHT), liked("a", NOW));
        ranker.send(Events.of(ARTICLE_UNHIDDEN, "a", YESTERDAY));
        assertThat(ranker.scores(TODAY)).isEmpty();

        ranker.send(Events.of(ARTICLE_UNHIDDEN, "a", NOW));
        assertThat(ranker.scores(TODAY)).containsExactly("a=6");

        ranker.send(Events.of(ARTICLE_DELETED, "a", YESTERDAY), created("a", "b", NOW), liked("a", NOW));
        assertNothingIsStoredForLists();
    }

    @Test
    void anUnsetArticleLeavesNoTextAndComesBackWithItsSignalsOnItsNewDay() {
        ranker.send(Events.set("a", "First", NOW, MIDNIGHT), liked("a", NOW), liked("a", YESTERDAY));
        assertThat(ranker.scores(TODAY)).containsExactly("a=3");

        ranker.send(Events.of(EventType.ARTICLE_UNSET, "a", MIDNIGHT.plusSeconds(1)), created("a", "b", NOW));
        assertNothingIsStoredForLists();

        ranker.send(Events.set("a", "Second", YESTERDAY, MIDNIGHT.plusSeconds(2)), edited("a", "Edit", "b", NOW));
        assertThat(ranker.scores(TODAY)).isEmpty();
        assertThat(ranker.entries(new ListId(DAILY, SUNDAY, null)))
                .extracting(Entry::title)
                .containsExactly("Second");

        ranker.send(Events.set("a", "Third", NOW, MIDNIGHT.plusSeconds(3)));
        assertThat(ranker.scores(TODAY)).containsExactly("a=3");
        assertThat(ranker.scores(new ListId(DAILY, SUNDAY, null))).isEmpty();
    }

    @Test
    void anArticleOnAnUnrankedBoardIsInNoListUntilItMoves() {
        ranker.send(created("a", "staff", NOW), liked("a", NOW));
        assertNothingIsStoredForLists();

        ranker.send(edited("a", "Public", "b", NOW));
        assertThat(ranker.scores(TODAY)).containsExactly("a=3");
    }

    @Test
    void viewsByTheBillionAndAnArticleFromTheYearOneAreExact() {
        ranker.send(created("a", "b", Instant.parse("0001-01-01T00:00:00Z")));
        IntStream.range(0, 20).forEach(n -> ranker.send(viewed("a", 1_000_000_000, NOW)));

        assertThat(ranker.scores(new ListId(ACTIVE, MONDAY, null))).containsExactly("a=20000000000");
    }

    private void assertNothingIsStoredForLists() {
        assertThat(ranker.compacted(ListStore.STORE).keySet())
                .extracting(key -> ListRow.of(key.get()))
                .containsExactlyInAnyOrder(ListRow.GENERATION, ListRow.STATUS, ListRow.POSITION);
    }
}

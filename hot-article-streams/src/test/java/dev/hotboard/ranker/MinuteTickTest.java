package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.lists.ListRow;
import dev.hotboard.lists.Scope;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.ListedArticle;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MinuteTickTest {
    private static final Instant MINUTE = Instant.parse("2026-03-03T12:00:00Z");

    private final DrivenRanker ranker = new DrivenRanker(RankingRules.DEFAULT, MINUTE.plusSeconds(20));

    @AfterEach
    void close() {
        ranker.close();
    }

    @Test
    void aWindowHoldsItsFirstMillisecondUntilTheMinuteIsOver() {
        serve("rankings: {rising: {score: views, events: PT90S}, new: {score: views, articles: PT1H}}");
        ranker.send(
                Events.created("a", "b", MINUTE.minusSeconds(3_600)),
                Events.viewed("a", 1, MINUTE.minusMillis(90_001)));
        ranker.send(Events.viewed("a", 10, MINUTE.minusSeconds(90)), Events.viewed("a", 100, MINUTE.minusSeconds(30)));

        ranker.advance(Duration.ofSeconds(39));
        assertThat(List.of(scores("rising"), scores("new"))).containsExactly(List.of("a=110"), List.of("a=111"));
        ranker.advance(Duration.ofSeconds(1));
        assertThat(List.of(scores("rising"), scores("new"))).containsExactly(List.of("a=100"), List.of());
        ranker.advance(Duration.ofMinutes(1));
        assertThat(scores("rising")).isEmpty();
        assertThat(ranker.keysIn(PartitionStores.SCHEDULE))
                .as("only the progress is left")
                .hasSize(1);
    }

    @Test
    void ageBringsUpAnArticleFromFarBelowTheReserve() {
        serve("rankings: {hot: {score: views / (age + 1), articles: P7D, size: 1}}");
        ranker.send(Events.created("old", "b", MINUTE.minus(Duration.ofHours(99))), Events.viewed("old", 400, MINUTE));
        IntStream.range(0, 50)
                .forEach(
                        n -> ranker.send(Events.created("n" + n, "b", MINUTE), Events.viewed("n" + n, 10 + n, MINUTE)));
        assertThat(scores("hot")).containsExactly("n49=59.0");

        ranker.advance(Duration.ofHours(60));

        assertThat(scores("hot")).containsExactly("old=2.5");
    }

    @Test
    void aMinuteRewritesOnlyTheArticlesFromWhichSomethingHasLeft() {
        serve("rankings: {rising: {score: views, events: PT1H}}");
        IntStream.range(0, 30)
                .forEach(n -> ranker.send(
                        Events.created("a" + n, "b", MINUTE),
                        Events.viewed("a" + n, 1, MINUTE.minus(Duration.ofMinutes(60 - n)))));
        ranker.advance(Duration.ZERO);
        ranker.compacted(ArticleStore.STORE).clear();

        ranker.advance(Duration.ofMinutes(2));

        assertThat(ranker.compacted(ArticleStore.STORE).keySet())
                .filteredOn(key -> ListRow.of(key.get()) == null)
                .extracting(key -> new String(key.get(), UTF_8))
                .containsExactlyInAnyOrder("a0", "a1");
    }

    @Test
    void moreListsThanFitIntoTheHeapAreAgedInSeveralPasses() {
        ranker.apply("rankings: {hot: {score: views / (age + 1), articles: P7D, size: 1}}");
        ranker.serveLatest();
        PartitionState state = ranker.partition(50_000);
        for (int n = 0; n < 1_200; n++) {
            state.take(Events.created("a" + n, "b" + n, MINUTE), false, 0, MINUTE);
            state.take(Events.viewed("a" + n, 2L * n + 2, MINUTE), false, 0, MINUTE);
        }
        state.write(MINUTE);

        DrivenRanker.finishUpkeep(state, MINUTE.plus(Duration.ofHours(1)));

        for (int n = 0; n < 1_200; n++) {
            assertThat(ranker.stored("hot", Scope.ofBoard("b" + n)))
                    .extracting(ListedArticle::score)
                    .containsExactly(n + 1.0);
        }
    }

    @Test
    void anArticleWithStepsInVeryManyMinutesLosesEachInItsOwn() {
        ranker.apply("rankings: {month: {score: views, events: P30D}}");
        ranker.serveLatest();
        PartitionState state = ranker.partition(Long.MAX_VALUE);
        state.take(Events.created("a", "b", MINUTE), false, 0, MINUTE);
        for (int ago = 0; ago < 25_000; ago++) {
            state.take(Events.viewed("a", 1, MINUTE.minus(Duration.ofMinutes(ago))), false, 0, MINUTE);
        }
        state.write(MINUTE);

        DrivenRanker.finishUpkeep(state, MINUTE.plus(Duration.ofDays(30)).minus(Duration.ofMinutes(6)));

        assertThat(scores("month")).containsExactly("a=7");
    }

    private void serve(String rules) {
        ranker.apply(rules);
        ranker.serveLatest();
    }

    private List<String> scores(String ranking) {
        return ranker.stored(ranking, Scope.SITE).stream()
                .map(line -> line.id() + "=" + line.score())
                .toList();
    }
}

package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.lists.Scope;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.ListedArticle;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RefillTest {
    private static final Instant NOW = Instant.parse("2026-03-03T12:00:00Z");
    private static final int ARTICLES = 25_000;

    @Test
    void aRefillOfManyArticlesGoesOnInStepsFollowsEventsMeanwhileAndSurvivesACrash() {
        try (DrivenRanker host = new DrivenRanker(RankingRules.DEFAULT, NOW)) {
            Instant longAgo = NOW.minus(Duration.ofDays(900));
            host.apply("rankings: {top: {score: views, size: 3}}");
            host.serveLatest();
            PartitionState state = host.partition(Long.MAX_VALUE);
            write(
                    state,
                    IntStream.rangeClosed(1, ARTICLES)
                            .boxed()
                            .flatMap(n -> Stream.of(
                                    Events.created("a" + n, "b", longAgo.plusSeconds(n)),
                                    Events.viewed("a" + n, n, longAgo))));

            write(
                    state,
                    IntStream.range(0, 100)
                            .mapToObj(n -> Events.of(EventType.ARTICLE_DELETED, "a" + (ARTICLES - n), NOW)));
            assertThat(top(host)).as("no write reads all the articles").isEmpty();

            state = host.partition(Long.MAX_VALUE);
            state.upkeep(NOW);
            state.upkeep(NOW);
            write(
                    state,
                    Stream.of(
                            Events.viewed("a1", ARTICLES - 101, NOW),
                            Events.of(EventType.ARTICLE_HIDDEN, "a24899", NOW)));
            DrivenRanker.finishUpkeep(state, NOW);

            assertThat(top(host)).containsExactly("a24900", "a1", "a24898");
        }
    }

    private static List<String> top(DrivenRanker host) {
        assertThat(host.stored("top", Scope.ofBoard("b"))).isEqualTo(host.stored("top", Scope.SITE));
        return host.stored("top", Scope.SITE).stream().map(ListedArticle::id).toList();
    }

    private static void write(PartitionState state, Stream<Event> events) {
        events.forEach(event -> state.take(event, false, 0, NOW));
        state.write(NOW);
    }
}

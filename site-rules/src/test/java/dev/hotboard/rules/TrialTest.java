package dev.hotboard.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Weights;
import dev.hotboard.ranking.testing.BruteForce;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrialTest {
    private static final RankingRules SETTINGS = RankingRules.DEFAULT.withZone(RandomHistory.ZONE);
    private static final Trial.Filter SITE = new Trial.Filter(null, null, null);

    @Test
    void randomRulesGiveTheNaiveCountsListsInAnyOrderAndWithRepeats() {
        int listed = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            RandomHistory dice = new RandomHistory(random, true);
            NaiveRanking naive = new NaiveRanking(dice);
            List<Event> history = new ArrayList<>(dice.events());
            history.addAll(dice.userSwitches(seed % 4));
            List<Event> delivered = new ArrayList<>(history);
            delivered.addAll(history.subList(0, history.size() / 3));
            Collections.shuffle(delivered, random);
            Trial trial = trial(naive.yaml(), SETTINGS, "random", delivered);

            for (Trial.Filter filter : List.of(
                    SITE,
                    new Trial.Filter(
                            dice.oneOfOrNone(RandomHistory.BOARDS), dice.oneOfOrNone(RandomHistory.TAGS), null),
                    new Trial.Filter(null, null, "1"))) {
                Instant now = dice.moment().plusSeconds(random.nextInt(90));
                List<NaiveRanking.Line> expected = naive.list(history, now, filter);
                assertThat(trial.at(now, filter).articles().stream().map(NaiveRanking.Line::of))
                        .as("seed %d at %s for %s:%n%s", seed, now, filter, naive.yaml())
                        .containsExactlyElementsOf(expected);
                listed += expected.size();
            }
        }
        assertThat(listed).isGreaterThan(500);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theBuiltInRankingsAreThoseThatAreServed(int seed) {
        RankingRules settings = SETTINGS.withWeights(new Weights(seed, 2, 1)).withUnrankedBoards(Set.of("c"));
        RandomHistory dice = new RandomHistory(new Random(seed), false);
        Instant now = Instant.parse("2026-03-31T20:00:30Z");
        List<Event> history = dice.events().stream()
                .filter(event -> !event.countsAt().isAfter(now))
                .toList();

        for (Ranking ranking : Ranking.values()) {
            List<String> served = new BruteForce(history, settings)
                    .entries(new ListId(ranking, settings.dateOf(now), null), now).stream()
                            .map(entry -> entry.id() + " " + entry.score().floatValue() + " "
                                    + entry.counts().likes())
                            .toList();
            assertThat(served.isEmpty() && ranking != Ranking.DAILY)
                    .as("an empty list")
                    .isFalse();
            assertThat(trial("", settings, ranking.label(), history)
                            .at(now, SITE)
                            .articles())
                    .extracting(entry -> entry.id() + " " + entry.score().floatValue() + " " + entry.likes())
                    .containsExactlyElementsOf(served);
        }
    }

    @Test
    void aListWithVarietyIsExactThoughMostArticlesAreDroppedOnTheWay() {
        Instant now = Instant.parse("2026-03-01T12:00:00Z");
        List<Event> events = new ArrayList<>();
        for (int i = 1; i <= 5_000; i++) {
            Payload text = new Payload.Description("t", "b", i > 2 ? "prolific" : "w" + i, null, null);
            events.add(new Event("c", EventType.ARTICLE_CREATED, "a" + i, now, text));
            events.add(new Event("v", EventType.ARTICLE_VIEWED, "a" + i, now, new Payload.Engagement(null, i)));
        }
        String rules = "rankings: {top: {score: views, size: 3, variety: {per: writer, max: 1}}}";

        assertThat(trial(rules, SETTINGS, "top", events)
                        .at(now, new Trial.Filter(null, null, null))
                        .articles())
                .extracting(ListedArticle::id)
                .containsExactly("a5000", "a2", "a1");
    }

    @Test
    void ofTwoEventsWithOneIdTheFirstHolds() {
        Instant now = Instant.parse("2026-03-01T12:00:00Z");
        List<Event> events = List.of(
                new Event("c", EventType.ARTICLE_CREATED, "a", now, new Payload.Description("t", "b")),
                new Event("v", EventType.ARTICLE_VIEWED, "a", now, new Payload.Engagement(null, 5)),
                new Event("v", EventType.ARTICLE_VIEWED, "a", now, new Payload.Engagement(null, 70)));

        assertThat(trial("", SETTINGS, "daily", events).at(now, SITE).articles())
                .extracting(ListedArticle::views)
                .containsExactly(5L);
    }

    private static Trial trial(String rules, RankingRules settings, String ranking, List<Event> events) {
        Trial trial = new Trial(SiteRules.parse(rules.getBytes(UTF_8), settings), ranking);
        events.forEach(trial::add);
        return trial;
    }
}

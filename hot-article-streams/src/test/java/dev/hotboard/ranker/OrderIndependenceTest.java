package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.history.Step;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.CountingTime;
import dev.hotboard.rules.Minutes;
import dev.hotboard.rules.SiteRules;
import dev.hotboard.rules.StepCounter;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class OrderIndependenceTest {
    /** The three days before it hold the end of a week and of Berlin's summer time. */
    private static final Instant NOW = Instant.parse("2026-10-27T09:00:00Z");

    private static final RankingRules BERLIN = RankingRules.DEFAULT.withZone(ZoneId.of("Europe/Berlin"));

    @Property(tries = 12, seed = "20261027", shrinking = ShrinkingMode.OFF)
    void anyShuffleAndDuplicationOfAHistoryGivesTheListsOfABruteForceCount(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int topSize) {
        RankingRules rules = BERLIN.withTopSize(topSize);
        List<Event> history = new ArrayList<>(Histories.random(seed, 200, NOW));
        try (DrivenRanker ranker = new DrivenRanker(rules, NOW)) {
            ranker.send(Histories.shuffledWithDuplicates(history, seed));
            Histories.assertLists(ranker::entries, history, rules, NOW);

            // Far more than a list's reserve.
            List<Event> purge = history.stream()
                    .map(Event::articleId)
                    .distinct()
                    .limit(170)
                    .map(article -> Events.of(EventType.ARTICLE_DELETED, article, NOW))
                    .toList();
            history.addAll(purge);
            ranker.send(Histories.shuffledWithDuplicates(purge, seed));
            Histories.assertLists(ranker::entries, history, rules, NOW);
        }
    }

    @Property(tries = 100, seed = "20261027")
    void aTallyHasTheSameBytesInAnyOrderAtAnyHalfLife(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 20_000) int halfLifeSeconds) {
        RankingRules rules = BERLIN.withHalfLife(Duration.ofSeconds(halfLifeSeconds));
        List<Event> events = new ArrayList<>(Histories.random(seed, 8, NOW));
        byte[] inOrder = tallyOf(events, rules);

        Collections.shuffle(events, new Random(seed));

        assertThat(tallyOf(events, rules)).isEqualTo(inOrder);
    }

    private static byte[] tallyOf(List<Event> events, RankingRules settings) {
        CountingTime time = new CountingTime(SiteRules.parse(new byte[0], settings), NOW, Minutes.of(NOW));
        byte[] stored = null;
        for (Event event : events) {
            StepCounter counter = time.counter(stored);
            counter.add(Step.of(event));
            stored = counter.counts().toBytes();
        }
        return stored;
    }
}

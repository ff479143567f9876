package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Tally;
import dev.hotboard.ranking.TallyFormat;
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

    private static byte[] tallyOf(List<Event> events, RankingRules rules) {
        byte[] stored = TallyFormat.write(new Tally("a", rules));
        for (Event event : events) {
            Tally tally = TallyFormat.read("a", stored, rules);
            if (event.type().isEngagement()) {
                tally.count(event);
            } else {
                tally.describe(event);
            }
            stored = TallyFormat.write(tally);
        }
        return stored;
    }
}

package dev.hotboard.ranker;

import static dev.hotboard.ranker.DrivenRanker.finishUpkeep;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Weights;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RerankTest {
    private static final Instant NOW = Instant.parse("2026-10-27T09:00:00Z");

    @Property(tries = 20, seed = "20261027", shrinking = ShrinkingMode.OFF)
    void restartsWithOtherRulesInTheMiddleOfARerankingEndInTheListsOfABruteForceCount(@ForAll long seed) {
        Random random = new Random(seed);
        List<Event> history = new ArrayList<>(Histories.random(seed, 200, NOW));
        history.stream()
                .map(Event::articleId)
                .distinct()
                .limit(150)
                .toList()
                .forEach(article -> history.add(Events.of(EventType.ARTICLE_DELETED, article, NOW)));
        try (DrivenRanker host = new DrivenRanker(RankingRules.DEFAULT, NOW)) {
            RankingRules rules = anyRules(random);
            host.apply(rules);
            long openListBytes = random.nextBoolean() ? 20_000 : Long.MAX_VALUE;
            PartitionState state = host.partition(openListBytes);
            for (int offset = 0; offset < history.size(); offset++) {
                state.take(history.get(offset), false, 0, NOW);
                switch (random.nextInt(150)) {
                    case 0 -> {
                        state.write(NOW);
                        rules = anyRules(random);
                        host.apply(rules);
                        state = host.partition(openListBytes);
                    }
                    case 1, 2, 3, 4 -> state.upkeep(NOW);
                    default -> {}
                }
            }
            state.write(NOW);
            finishUpkeep(state, NOW);

            host.serveLatest();
            Histories.assertLists(host::storedEntries, history, rules, NOW);
        }
    }

    private static RankingRules anyRules(Random random) {
        return RankingRules.DEFAULT
                .withZone(ZoneOffset.ofHours(random.nextInt(3)))
                .withHalfLife(Duration.ofHours(3L + 3L * random.nextInt(3)))
                .withWeights(new Weights(random.nextInt(3), random.nextInt(3), random.nextInt(2)))
                .withTopSize(1 + random.nextInt(30))
                .withUnrankedBoards(random.nextInt(3) == 0 ? Set.of(Histories.BOARDS.get(0)) : Set.of());
    }
}

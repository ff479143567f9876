package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.ranking.RankingRules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Many events in one write, which TopologyTestDriver never gives, since it commits after each. */
class LongTransactionsTest {
    private static final Instant NOW = Instant.parse("2026-10-27T09:00:00Z");
    private static final RankingRules RULES = RankingRules.DEFAULT;

    @Property(tries = 20, seed = "20261226", shrinking = ShrinkingMode.OFF)
    void writesOfAnySizeWithRepeatsAndRestartsGiveTheListsOfABruteForceCount(@ForAll long seed) {
        Random random = new Random(seed);
        List<Event> history = mostlyRising(Histories.random(seed, 700, NOW), random);
        history.stream()
                .map(Event::articleId)
                .distinct()
                .limit(random.nextInt(600))
                .toList()
                .forEach(article -> history.add(Events.of(EventType.ARTICLE_DELETED, article, NOW)));
        int eventsPerWrite = List.of(20, 200, 3_000).get(random.nextInt(3));
        long openListBytes = List.of(10_000L, 100_000L, Long.MAX_VALUE).get(random.nextInt(3));
        try (DrivenRanker host = new DrivenRanker(RULES, NOW)) {
            PartitionState state = host.partition(openListBytes);
            for (int offset = 0; offset < history.size(); offset++) {
                state.take(history.get(offset), false, 0, NOW);
                if (random.nextInt(4) == 0) {
                    int reach = random.nextBoolean() ? offset : Math.min(offset, 10);
                    state.take(history.get(offset - random.nextInt(reach + 1)), false, 0, NOW);
                }
                if (random.nextInt(eventsPerWrite) == 0) {
                    state.write(NOW);
                    state = random.nextBoolean() ? state : host.partition(openListBytes);
                }
            }
            state.write(NOW);
            DrivenRanker.finishUpkeep(state, NOW);

            assertThat(host.meters().events().count()).isEqualTo(history.size());
            Histories.assertLists(host::storedEntries, history, RULES, NOW);
        }
    }

    @Test
    void stepsSharePagesAndAllTheirIdsAreKnown() {
        try (DrivenRanker host = new DrivenRanker(RULES, NOW)) {
            PartitionState state = host.partition(Long.MAX_VALUE);
            write(state, likes("a", 0, 2_000), NOW);
            write(state, likes("a", 2_000, 4_000), NOW);
            assertThat(host.keysIn(PageStore.STORE)).hasSizeBetween(40, 70);

            write(state, likes("a", 0, 4_001), NOW);

            assertThat(host.meters().duplicates().count()).isEqualTo(4_000);
        }
    }

    @Test
    void aPartitionIsFullOnceItsEventsPassItsBudgetAndUntilTheyAreWritten() {
        try (DrivenRanker host = new DrivenRanker(RULES, NOW)) {
            PartitionState state = host.partition(Long.MAX_VALUE, 10_000);
            likes("a", 0, 10).forEach(event -> state.take(event, false, 0, NOW));
            assertThat(state.isFull()).isFalse();

            likes("a", 10, 10_000).forEach(event -> state.take(event, false, 0, NOW));
            assertThat(state.isFull()).isTrue();

            state.write(NOW);
            assertThat(state.isFull()).isFalse();
        }
    }

    @Test
    void anIdInAPageIsStillNewForAnotherArticle() {
        try (DrivenRanker host = new DrivenRanker(RULES, NOW)) {
            PartitionState state = host.partition(Long.MAX_VALUE);
            write(state, likes("a", 0, 100), NOW);
            write(state, likes("b", 100, 200), NOW);
            write(state, likes("b", 0, 200), NOW);
            assertThat(host.meters().events().count()).isEqualTo(300);
        }
    }

    @Test
    void anArticleWithManyShuffledIdsCountsEachOnce() {
        List<Event> likes = Histories.shuffledWithDuplicates(likes("a", 0, 25_000), 1);
        try (DrivenRanker host = new DrivenRanker(RULES, NOW)) {
            PartitionState state = host.partition(Long.MAX_VALUE);
            write(state, likes.subList(0, 300), NOW);
            write(state, likes.subList(0, 10_000), NOW);
            write(state, likes, NOW);
            host.commit();
            assertThat(host.counts("a").totals().likes()).isEqualTo(25_000);
        }
    }

    @Test
    void anEventDoesNotWaitForALongHistoryToBeCountedAgain() {
        try (DrivenRanker host = new DrivenRanker(RULES, NOW)) {
            PartitionState state = host.partition(Long.MAX_VALUE);
            write(state, likes("long", 0, 1_000), NOW);
            host.apply("signals: {likes: {perUser: 1}}");

            write(state, likes("long", 1_000, 1_001), NOW);
            assertThat(host.row("long").summary().counts()).containsOnlyKeys(1L);

            DrivenRanker.finishUpkeep(state, NOW);
            host.serveLatest();
            assertThat(host.counts("long").totals().likes()).isEqualTo(1_001);
        }
    }

    @Test
    void aCrashThatLosesTheUnsavedListsOfARecountLosesNoArticle() {
        List<Event> history = new ArrayList<>(Histories.random(1, 10_000, NOW));
        RankingRules other = RULES.withTopSize(3);
        try (DrivenRanker host = new DrivenRanker(RULES, NOW)) {
            PartitionState state = host.partition(Long.MAX_VALUE);
            write(state, history, NOW);
            DrivenRanker.finishUpkeep(state, NOW);
            host.apply(other);
            while (!host.row("a0").summary().counts().containsKey(2L)) {
                state.upkeep(NOW);
            }

            DrivenRanker.finishUpkeep(host.partition(Long.MAX_VALUE), NOW);

            host.serveLatest();
            Histories.assertLists(host::storedEntries, history, other, NOW);
        }
    }

    /** Shuffles the events and numbers them in that order, but for some that come late. */
    private static List<Event> mostlyRising(List<Event> events, Random random) {
        List<Event> numbered = new ArrayList<>(events);
        Collections.shuffle(numbered, random);
        for (int i = 0; i < numbered.size(); i++) {
            numbered.set(i, Events.withId(Integer.toString(i), numbered.get(i)));
            if (random.nextInt(10) == 0) {
                Collections.swap(numbered, i, Math.max(0, i - random.nextInt(5)));
            }
        }
        return numbered;
    }

    private static List<Event> likes(String article, int fromId, int toId) {
        return IntStream.range(fromId, toId)
                .mapToObj(id -> Events.withId(Integer.toString(id), Events.liked(article, NOW)))
                .toList();
    }

    private static void write(PartitionState state, List<Event> events, Instant now) {
        events.forEach(event -> state.take(event, false, 0, now));
        state.write(now);
    }
}

package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.ListRow;
import dev.hotboard.lists.Scope;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.rules.NaiveRanking;
import dev.hotboard.rules.RandomHistory;
import dev.hotboard.rules.Trial;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Random rules over random events, against a count that shares no code with the ranker. */
class CustomRulesTest {
    private static final RankingRules SETTINGS = RankingRules.DEFAULT.withZone(RandomHistory.ZONE);
    private static final Instant START = Instant.parse("2026-03-27T12:00:10Z");
    private static final List<Scope> SCOPES = List.of(
            Scope.SITE,
            Scope.ofBoard("a"),
            Scope.ofBoard("c"),
            new Scope(Dimension.TAG, "x"),
            new Scope(Dimension.WRITER, "1"));

    @Property(tries = 12, seed = "20261229", shrinking = ShrinkingMode.OFF)
    void listsStayExactThroughRepeatsLateEventsPassingTimeCrashesExclusionsAndChangesOfTheRules(@ForAll long seed) {
        Random random = new Random(seed);
        RandomHistory dice = new RandomHistory(random, true);
        List<Event> unsent = new ArrayList<>(dice.events(150, 200));
        unsent.addAll(dice.userSwitches(random.nextInt(14)));
        Collections.shuffle(unsent, random);
        List<Event> sent = new ArrayList<>();
        long openListBytes = random.nextBoolean() ? 3_000 : Long.MAX_VALUE;

        try (DrivenRanker host = new DrivenRanker(SETTINGS, START)) {
            NaiveRanking served = new NaiveRanking(dice);
            host.apply(served.yaml());
            host.serveLatest();
            NaiveRanking latest = served;
            PartitionState state = host.partition(openListBytes);
            for (int round = 0; round < 7; round++) {
                host.clock.advance(Duration.ofMinutes(1 + random.nextInt(random.nextBoolean() ? 200 : 2_400)));
                Instant now = host.clock.instant();
                for (Event event : due(unsent, sent, now, random)) {
                    if (event.type().isModeration()) {
                        state.takeModeration(event);
                    } else {
                        state.take(event, false, 0, now);
                    }
                    int chance = random.nextInt(400);
                    if (chance < 4) {
                        state.write(now);
                    } else if (chance < 12) {
                        state.upkeep(now);
                    } else if (chance == 12) {
                        state.write(now);
                        host.restore();
                        state = host.partition(openListBytes);
                    } else if (chance == 13) {
                        latest = new NaiveRanking(dice);
                        host.apply(latest.yaml());
                    }
                }
                state.write(now);
                DrivenRanker.finishUpkeep(state, now);
                assertLists(host, served, sent);
                hideTheBest(host, state, sent, random.nextInt(20));
                assertLists(host, served, sent);
                if (random.nextBoolean()) {
                    host.serveLatest();
                    served = latest;
                    assertLists(host, served, sent);
                }
            }
            host.serveLatest();
            DrivenRanker.finishUpkeep(state, host.clock.instant());
            assertThat(host.keysIn(ListStore.STORE))
                    .filteredOn(key -> ListRow.of(key) == ListRow.TOP)
                    .as("only the served generation is left")
                    .allMatch(key -> ListKey.parse(ListRow.nameIn(key)).generation()
                            == host.served().version());
        }
    }

    /** Uses up the reserve of a short list. */
    private static void hideTheBest(DrivenRanker host, PartitionState state, List<Event> sent, int times) {
        Instant now = host.clock.instant();
        for (int left = times; left > 0; left--) {
            for (ListedArticle best :
                    host.stored("random", Scope.SITE).stream().limit(2).toList()) {
                sent.add(Events.of(EventType.ARTICLE_HIDDEN, best.id(), now));
                state.take(sent.get(sent.size() - 1), false, 0, now);
            }
            state.write(now);
        }
    }

    /** Most of the events that have occurred, some repeats, and now and then the deletion of most articles. */
    private static List<Event> due(List<Event> unsent, List<Event> sent, Instant now, Random random) {
        List<Event> due = new ArrayList<>();
        unsent.removeIf(event -> !event.occurredAt().isAfter(now)
                && !event.countsAt().isAfter(now)
                && !(event.payload() instanceof Payload.Description text
                        && text.createdAt() != null
                        && text.createdAt().isAfter(now))
                && random.nextInt(5) > 0
                && due.add(event));
        if (random.nextInt(6) == 0) {
            sent.stream()
                    .map(Event::articleId)
                    .distinct()
                    .filter(article -> random.nextInt(4) > 0)
                    .forEach(article -> due.add(Events.of(EventType.ARTICLE_DELETED, article, now)));
        }
        sent.addAll(due);
        sent.stream().filter(event -> random.nextInt(10) == 0).forEach(due::add);
        Collections.shuffle(due, random);
        return due;
    }

    private static void assertLists(DrivenRanker host, NaiveRanking expected, List<Event> history) {
        for (Scope scope : SCOPES) {
            Trial.Filter filter = new Trial.Filter(
                    scope.by() == Dimension.BOARD ? scope.id() : null,
                    scope.by() == Dimension.TAG ? scope.id() : null,
                    scope.by() == Dimension.WRITER ? scope.id() : null);
            assertThat(host.stored("random", scope).stream().map(NaiveRanking.Line::of))
                    .as("%s at %s:%n%s", scope, host.clock.instant(), expected.yaml())
                    .containsExactlyElementsOf(expected.list(history, host.clock.instant(), filter));
        }
    }
}

package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.lists.Scope;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Facts;
import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class ImportedEventsTest {
    private static final Instant NOW = Instant.parse("2026-03-05T12:00:00Z");

    @Property(tries = 6, seed = "18", shrinking = ShrinkingMode.OFF)
    void rowsOfDifferentTablesWithTheSameIdsEachCountOnceInAnyOrder(@ForAll long seed) {
        List<Event> rows = new ArrayList<>(List.of(Events.withId("5", Events.created("a", "b", NOW))));
        for (int id = 1; id <= 150; id++) {
            rows.add(Events.withId("" + id, Events.liked("a", NOW)));
            rows.add(Events.withId("" + id, Events.viewed("a", 2, NOW)));
            rows.add(Events.withId("" + (id + 100), Events.of(EventType.COMMENT_CREATED, "a", NOW)));
            if (id <= 20) {
                rows.add(Events.withId("" + id, Events.of(EventType.ARTICLE_UNLIKED, "a", NOW)));
            }
        }
        List<Event> twice = Stream.concat(rows.stream(), rows.stream()).collect(Collectors.toList());
        Collections.shuffle(twice, new Random(seed));
        try (DrivenRanker ranker = new DrivenRanker(RankingRules.DEFAULT, NOW)) {
            ranker.sendWithRowIds(twice);
            // The same events by another way in.
            ranker.send(rows);

            assertThat(ranker.counts("a").totals()).isEqualTo(new Counts(130, 150, 300));
            assertThat(ranker.row("a").summary().facts().visibleBoard()).isEqualTo("b");
        }
    }

    @Example
    void rowsWithOneIdInOneWriteAreKeptApartToo() {
        try (DrivenRanker ranker = new DrivenRanker(RankingRules.DEFAULT, NOW)) {
            PartitionState state = ranker.partition(1 << 20);
            Event comment = Events.withId("5", Events.of(EventType.COMMENT_CREATED, "a", NOW));
            // The second like is the first, read in another zone.
            Stream.of(
                            Events.withId("5", Events.liked("a", NOW)),
                            comment,
                            comment,
                            Events.withId("5", Events.liked("a", NOW.minusSeconds(3_600))))
                    .forEach(event -> state.take(event, true, 0, NOW));
            state.write(NOW);

            assertThat(ranker.counts("a").totals()).isEqualTo(new Counts(1, 1, 0));
        }
    }

    @Example
    void aRowKeepsItsSpareIdOnceTheFirstRowHasBeenReplaced() {
        Event comment = Events.withId("5", Events.of(EventType.COMMENT_CREATED, "a", NOW));
        Payload views = new Payload.Signal("views", "k", new Payload.Engagement(null, 7));
        try (DrivenRanker ranker = new DrivenRanker(RankingRules.DEFAULT, NOW)) {
            ranker.sendWithRowIds(
                    List.of(Events.withId("5", Events.event(EventType.SIGNAL_SET, "a", NOW, views)), comment));
            ranker.send(Events.event(EventType.SIGNAL_SET, "a", NOW.plusSeconds(1), views));
            ranker.sendWithRowIds(List.of(comment));

            assertThat(ranker.counts("a").totals()).isEqualTo(new Counts(0, 1, 7));
        }
    }

    @Example
    void aPlaceholderGivesWayToALaterRealCreationInEitherOrder() {
        Event placeholder =
                Events.withId(Facts.PLACEHOLDER + "x", Events.created("a", "imported", NOW.minus(Duration.ofDays(2))));
        Event real = Events.created("a", "news", NOW);
        for (List<Event> creations : List.of(List.of(placeholder, real), List.of(real, placeholder))) {
            try (DrivenRanker ranker = new DrivenRanker(RankingRules.DEFAULT, NOW)) {
                ranker.send(Events.liked("a", NOW));
                ranker.send(creations);

                assertThat(ranker.stored("daily", Scope.ofBoard("news"))).hasSize(1);
                assertThat(ranker.stored("trending", Scope.ofBoard("imported"))).isEmpty();
            }
        }
    }
}

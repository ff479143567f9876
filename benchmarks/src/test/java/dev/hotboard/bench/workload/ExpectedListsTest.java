package dev.hotboard.bench.workload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExpectedListsTest {
    private static final Instant NOW = Instant.parse("2026-03-02T00:00:00Z");
    private static final List<Event> EVENTS = Synthetic.events(Shape.standard(5_000), NOW);
    private static final ExpectedLists EXPECTED = new ExpectedLists(EVENTS, RankingRules.DEFAULT, NOW);

    @ParameterizedTest
    @EnumSource
    void theSameEventsInAnotherOrderMatch(Ranking ranking) {
        List<Event> reversed = new ArrayList<>(EVENTS);
        Collections.reverse(reversed);

        assertThat(EXPECTED.matches(site(ranking), served(reversed, ranking))).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void oneViewTooManyIsCaught(Ranking ranking) {
        Entry last = EXPECTED.entries(site(ranking)).get(9);
        List<Event> more = new ArrayList<>(EVENTS);
        more.add(new Event("extra", EventType.ARTICLE_VIEWED, last.id(), last.createdAt(), Payload.Engagement.ONE));

        assertThat(EXPECTED.matches(site(ranking), served(more, ranking))).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void ignoredDeletesAreCaught(Ranking ranking) {
        List<Event> undeleted = EVENTS.stream()
                .filter(event -> event.type() != EventType.ARTICLE_DELETED)
                .toList();

        assertThat(EXPECTED.matches(site(ranking), served(undeleted, ranking))).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void aShortOrMisorderedListIsCaught(Ranking ranking) {
        List<Entry> entries = new ArrayList<>(EXPECTED.entries(site(ranking)));
        assertThat(EXPECTED.matches(site(ranking), entries.subList(0, 9))).isFalse();

        Collections.swap(entries, 3, 4);
        assertThat(EXPECTED.matches(site(ranking), entries)).isFalse();
    }

    private static ListId site(Ranking ranking) {
        return new ListId(ranking, LocalDate.parse("2026-03-01"), null);
    }

    private static List<Entry> served(List<Event> history, Ranking ranking) {
        return new ExpectedLists(history, RankingRules.DEFAULT, NOW).entries(site(ranking));
    }
}

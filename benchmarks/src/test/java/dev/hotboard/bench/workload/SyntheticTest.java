package dev.hotboard.bench.workload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SyntheticTest {
    private static final Instant NOW = Instant.parse("2026-03-02T05:00:00Z");
    private static final Shape SHAPE = Shape.standard(50_000);

    private final List<Event> events = Synthetic.events(SHAPE, NOW);

    @Test
    void theSameShapeGivesTheSameEvents() {
        assertThat(Synthetic.events(SHAPE, NOW.plusSeconds(60))).isEqualTo(events);
        assertThat(Synthetic.events(SHAPE.withUuids(), NOW)).isEqualTo(Synthetic.events(SHAPE.withUuids(), NOW));
    }

    @Test
    void everyArticleIsCreatedOnceWithinTheLastWholeHalfDay() {
        List<Event> creations = events.stream()
                .distinct()
                .filter(event -> event.type() == EventType.ARTICLE_CREATED)
                .toList();

        assertThat(creations).hasSize(5_000).extracting(Event::articleId).doesNotHaveDuplicates();
        assertThat(creations.stream()
                        .map(event -> ((Payload.Description) event.payload()).boardId())
                        .distinct())
                .hasSize(100);
        assertThat(events).allMatch(event -> event.occurredAt().toString().matches("2026-03-01T(1[2-9]|2).*"));
    }

    @Test
    void aboutOneEventInAHundredIsADuplicateOneAnUnlikeAndOneADelete() {
        assertThat(events.size() - new HashSet<>(events).size()).isBetween(400, 600);
        assertThat(count(Set.of(EventType.ARTICLE_UNLIKED))).isBetween(400L, 600L);
        assertThat(count(Set.of(EventType.ARTICLE_DELETED, EventType.COMMENT_DELETED)))
                .isBetween(400L, 600L);
    }

    @Test
    void aHotArticleGetsAtLeastItsShare() {
        long most = Collections.max(Synthetic.events(SHAPE.withHotShare(0.5), NOW).stream()
                .collect(Collectors.groupingBy(Event::articleId, Collectors.counting()))
                .values());

        assertThat(most).isBetween(25_000L, 29_000L);
    }

    private long count(Set<EventType> types) {
        return events.stream().filter(event -> types.contains(event.type())).count();
    }
}

package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.history.Step;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PendingEventsTest {
    private static final Instant AT = Instant.parse("2026-03-01T09:30:00.123Z");

    private final PendingEvents pending = new PendingEvents();

    @Test
    void eventsOfAnySizeComeBackByArticleAndIdAndThenInTheOrderOfTheirArrival() {
        Random random = new Random(1);
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < 5_000; i++) {
            String id = random.nextBoolean() ? "" + random.nextInt(50) : new UUID(random.nextInt(50), 1).toString();
            String article = "a" + random.nextInt(40);
            events.add(
                    switch (random.nextInt(20)) {
                        case 0 -> new Event(id, EventType.ARTICLE_SET, article, AT, longest(random));
                        case 1 ->
                            new Event(id, EventType.ARTICLE_CREATED, article, AT, new Payload.Description("", "b"));
                        case 2 -> new Event(id, EventType.ARTICLE_HIDDEN, article, AT, Payload.NONE);
                        default ->
                            new Event(id, EventType.ARTICLE_VIEWED, article, AT, new Payload.Engagement("u", i + 1));
                    });
        }
        events.forEach(event -> pending.add(event, Step.of(event), event.type().isEngagement()));

        assertThat(pending.sortedArticleIds()).hasSize(40).isSorted();
        for (String article : pending.sortedArticleIds()) {
            assertThat(pending.of(article))
                    .isEqualTo(events.stream()
                            .filter(event -> event.articleId().equals(article))
                            .map(event -> new PendingEvents.Arrival(
                                    Step.of(event),
                                    event.type().isEngagement() ? null : event,
                                    event.type().isEngagement()))
                            .sorted(Comparator.comparing(PendingEvents.Arrival::step, Step.BY_ID))
                            .toList());
        }
    }

    private static Payload longest(Random random) {
        return new Payload.Description(
                "😀".repeat(random.nextInt(1_001)),
                "board",
                "writer",
                "https://example.com/" + "😀".repeat(2_000),
                Payload.Opening.ANNOUNCEMENT,
                List.of("one", "two"),
                AT.minusSeconds(60),
                "former");
    }
}

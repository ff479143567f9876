package dev.hotboard.notifications;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload.Description;
import java.util.List;

/** An {@code ARTICLE_CREATED} event with its payload. */
record CreationEvent(Event event, Description article) {
    static List<CreationEvent> among(List<Event> events) {
        return events.stream()
                .filter(event -> event.type() == EventType.ARTICLE_CREATED)
                .map(event -> new CreationEvent(event, (Description) event.payload()))
                .toList();
    }
}

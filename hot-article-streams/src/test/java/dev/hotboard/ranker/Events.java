package dev.hotboard.ranker;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Events with fresh ids. */
final class Events {
    private Events() {}

    static Event created(String article, String board, Instant at) {
        return event(EventType.ARTICLE_CREATED, article, at, new Payload.Description("About " + article, board));
    }

    static Event set(String article, String title, Instant createdAt, Instant at) {
        Payload state = new Payload.Description(title, "b", null, null, null, List.of(), createdAt);
        return event(EventType.ARTICLE_SET, article, at, state);
    }

    static Event edited(String article, String title, String board, Instant at) {
        return event(EventType.ARTICLE_UPDATED, article, at, new Payload.Description(title, board));
    }

    static Event liked(String article, Instant at) {
        return of(EventType.ARTICLE_LIKED, article, at);
    }

    static Event viewed(String article, long count, Instant at) {
        return event(EventType.ARTICLE_VIEWED, article, at, new Payload.Engagement(null, count));
    }

    static Event of(EventType type, String article, Instant at) {
        return event(type, article, at, type.isEngagement() ? Payload.Engagement.ONE : Payload.NONE);
    }

    static Event countingAt(Instant countsAt, EventType type, String article, Instant at) {
        return event(type, article, at, new Payload.Engagement(null, 1, countsAt));
    }

    static Event withId(String eventId, Event event) {
        return new Event(eventId, event.type(), event.articleId(), event.occurredAt(), event.payload());
    }

    static Event event(EventType type, String article, Instant at, Payload payload) {
        return new Event(UUID.randomUUID().toString(), type, article, at, payload);
    }
}

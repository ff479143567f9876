package dev.hotboard.board;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.outbox.Outbox;
import java.time.Instant;
import org.jdbi.v3.core.Handle;

/**
 * One transaction. Its id is new, and names both the row that it creates and its events, so it may emit one event for
 * each article.
 */
public record Change(Handle sql, long id, Instant now) {
    public void emit(EventType type, long articleId, Instant occurredAt, Payload payload) {
        Outbox.append(sql, new Event(Long.toString(id), type, Long.toString(articleId), occurredAt, payload));
    }

    /** A creation has its article's id, so that those of one transaction can be told apart by their ids alone. */
    public void emitCreation(long articleId, Instant occurredAt, Payload payload) {
        String own = Long.toString(articleId);
        Outbox.append(sql, new Event(own, EventType.ARTICLE_CREATED, own, occurredAt, payload));
    }

    /** Adds a line to the admins' log. */
    public void logAdmin(String action, Object target) {
        Outbox.append(sql, Event.ofAdmin(action, target.toString(), now));
    }

    /** Emits a user's comment. */
    public void emitBy(long userId, EventType type, long articleId) {
        emit(type, articleId, now, new Payload.Engagement(Long.toString(userId), 1));
    }
}

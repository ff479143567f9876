package dev.hotboard.events;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;

/**
 * One fact about one article. Two events with the same {@code articleId} and {@code eventId} are the same event.
 *
 * <p>The constructor trusts its strings; {@link EventJson} checks those that come from outside.
 */
public record Event(String eventId, EventType type, String articleId, Instant occurredAt, Payload payload) {
    public Event {
        occurredAt = occurredAt.truncatedTo(ChronoUnit.MILLIS);
        if (type.describesArticle() != payload instanceof Payload.Description
                || type.isEngagement() != payload instanceof Payload.Engagement
                || type.namesSignal() != payload instanceof Payload.Signal
                || (type == EventType.ADMIN_ACTED) != payload instanceof Payload.AdminAction) {
            throw new IllegalArgumentException(
                    type + " cannot carry " + payload.getClass().getSimpleName());
        }
        if (type == EventType.ARTICLE_SET && ((Payload.Description) payload).createdAt() == null) {
            throw new IllegalArgumentException(type + " needs the article's creation time");
        }
    }

    /** The line in the admins' log for one action on one article, comment, user or version of the rules. */
    public static Event ofAdmin(String action, String target, Instant at) {
        return new Event(
                UUID.randomUUID().toString(), EventType.ADMIN_ACTED, target, at, new Payload.AdminAction(action));
    }

    /** The time that decides the event's day and its age in a ranking. */
    public Instant countsAt() {
        Payload counted = payload instanceof Payload.Signal signal ? signal.amount() : payload;
        return counted instanceof Payload.Engagement engagement && engagement.countsAt() != null
                ? engagement.countsAt()
                : occurredAt;
    }
}

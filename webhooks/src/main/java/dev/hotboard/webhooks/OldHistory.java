package dev.hotboard.webhooks;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/**
 * Tells old history from news. An event does not say how it came, so this goes by its times.
 *
 * @param zone the site's
 * @param hasSource whether the site's own tables are read
 */
record OldHistory(ZoneId zone, boolean hasSource) {
    /** So that an event which is a little late around midnight is still news. */
    private static final Duration LATENESS = Duration.ofHours(1);

    /** @param createdAt that of the event's article */
    boolean includes(Event event, Instant arrivedAt, Instant createdAt) {
        // A counter in a site's table has no time of its own, and counts at its article's creation whenever it changes.
        boolean isCounter = hasSource && event.countsAt().equals(createdAt);
        return isOld(event.occurredAt(), arrivedAt)
                || (adds(event) && !isCounter && isOld(event.countsAt(), arrivedAt));
    }

    /** A removal counts at the time of what it takes back, however new it is itself. */
    private static boolean adds(Event event) {
        return event.payload() instanceof Payload.Signal signal
                ? signal.amount().count() > 0
                : event.type() != EventType.ARTICLE_UNLIKED && event.type() != EventType.COMMENT_DELETED;
    }

    private boolean isOld(Instant time, Instant arrivedAt) {
        return time.isBefore(arrivedAt.minus(LATENESS))
                && LocalDate.ofInstant(time, zone).isBefore(LocalDate.ofInstant(arrivedAt, zone));
    }
}

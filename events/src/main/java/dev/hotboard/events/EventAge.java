package dev.hotboard.events;

import dev.hotboard.events.EventDraft.Field;
import java.time.Duration;
import java.time.Instant;

/** The limits on how far from the present an event may lie. */
public final class EventAge {
    /** How far a sender's clock may run ahead. */
    public static final Duration MAX_AHEAD = Duration.ofMinutes(5);

    private EventAge() {}

    public static void requireNotFuture(Event event, Instant now) throws InvalidEventException {
        Instant latest = now.plus(MAX_AHEAD);
        requireBy(latest, Field.OCCURRED_AT, event.occurredAt());
        requireBy(latest, Field.COUNTS_AT, event.countsAt());
    }

    private static void requireBy(Instant latest, Field field, Instant time) throws InvalidEventException {
        if (time.isAfter(latest)) {
            throw new InvalidEventException(
                    field.path() + " " + time + " is more than " + MAX_AHEAD.toMinutes() + " minutes in the future");
        }
    }

    /** Whether this is a like, comment or view that occurred before the retention. Article events never expire. */
    public static boolean isExpired(Event event, Instant now, int retentionDays) {
        return event.type().isEngagement() && event.occurredAt().isBefore(now.minus(Duration.ofDays(retentionDays)));
    }

    /** The check for the ways in that can answer their sender. */
    public static void requireCurrent(Event event, Instant now, int retentionDays) throws InvalidEventException {
        requireNotFuture(event, now);
        if (isExpired(event, now, retentionDays)) {
            throw new InvalidEventException("occurredAt " + event.occurredAt()
                    + " is older than HOTBOARD_RETENTION_DAYS (" + retentionDays + ")");
        }
    }
}

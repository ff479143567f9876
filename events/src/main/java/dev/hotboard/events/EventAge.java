package dev.hotboard.events;

import static java.util.Objects.requireNonNull;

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
        if (event.type() == EventType.ARTICLE_SET) {
            requireBy(latest, Field.CREATED_AT, requireNonNull(((Payload.Description) event.payload()).createdAt()));
        }
    }

    private static void requireBy(Instant latest, Field field, Instant time) throws InvalidEventException {
        if (time.isAfter(latest)) {
            throw new InvalidEventException(
                    field.path() + " " + time + " is more than " + MAX_AHEAD.toMinutes() + " minutes in the future");
        }
    }

    /** Whether the event adds to a signal and is older than that. Article events and a {@code SIGNAL_SET} never expire. */
    public static boolean isExpired(Event event, Instant now, int retentionDays) {
        boolean adds = event.type().isEngagement() || event.type() == EventType.SIGNAL_ADDED;
        return adds && event.occurredAt().isBefore(now.minus(Duration.ofDays(retentionDays)));
    }

    /** The check of {@link AgeLimit#retention}. */
    public static void requireCurrent(Event event, Instant now, int retentionDays) throws InvalidEventException {
        AgeLimit.retention(retentionDays).check(event, now);
    }
}

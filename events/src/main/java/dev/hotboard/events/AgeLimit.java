package dev.hotboard.events;

import java.time.Instant;

/**
 * How old an event may be, for the ways in that can answer their sender.
 *
 * @param setting the name that a refusal gives
 * @param days 0 for no limit
 */
public record AgeLimit(String setting, int days) {
    public static AgeLimit history(int days) {
        return new AgeLimit("HOTBOARD_HISTORY_DAYS", days);
    }

    /** The first release's limit. */
    public static AgeLimit retention(int days) {
        return new AgeLimit("HOTBOARD_RETENTION_DAYS", days);
    }

    public AgeLimit orShorter(AgeLimit other) {
        return days == 0 || (other.days != 0 && other.days < days) ? other : this;
    }

    /** Refuses an event from the future, and one that {@linkplain EventAge#isExpired is too old}. */
    public void check(Event event, Instant now) throws InvalidEventException {
        EventAge.requireNotFuture(event, now);
        if (days != 0 && EventAge.isExpired(event, now, days)) {
            throw new InvalidEventException(
                    "occurredAt " + event.occurredAt() + " is older than " + setting + " (" + days + ")");
        }
    }
}

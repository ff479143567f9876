package dev.hotboard.ranking;

import dev.hotboard.events.Event;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An event's position among those of its article, which decides "earliest" and "latest". */
public record Stamp(Instant at, String eventId) {
    public static Stamp of(Event event) {
        return new Stamp(event.occurredAt(), event.eventId());
    }

    public boolean isAfter(@Nullable Stamp other) {
        if (other == null) {
            return true;
        }
        return at.equals(other.at) ? Utf8Order.compare(eventId, other.eventId) > 0 : at.isAfter(other.at);
    }
}

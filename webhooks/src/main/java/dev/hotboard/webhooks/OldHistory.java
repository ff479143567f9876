package dev.hotboard.webhooks;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.projection.ServedList;
import dev.hotboard.rules.Window;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Objects;

/**
 * Tells old history from news for one list. An event does not say how it came, so this goes by its times.
 *
 * @param zone the site's
 * @param hasSource whether the site's own tables are read
 * @param windowStart signals from before it do not count in the list
 */
record OldHistory(ZoneId zone, boolean hasSource, Instant windowStart) {
    /** So that an event which is a little late around midnight is still news. */
    private static final Duration LATENESS = Duration.ofHours(1);

    /** What an event can explain. Of an article's events, the one that comes last here explains its entry. */
    enum Cause {
        NONE,
        NEW_STATE,
        OLD_STATE,
        NEW_SIGNAL,
        OLD_SIGNAL;

        boolean isOld() {
            return this == OLD_STATE || this == OLD_SIGNAL;
        }

        boolean isNew() {
            return this == NEW_STATE || this == NEW_SIGNAL;
        }
    }

    static OldHistory in(ServedList list, boolean hasSource, Instant now) {
        ZoneId zone = list.generation().rules().settings().zone();
        Window window = list.scorer().rule().events();
        Instant start = Instant.MIN;
        if (window instanceof Window.Rolling rolling) {
            start = Objects.requireNonNullElse(list.asOf(), now).minus(rolling.length());
        } else if (window instanceof Window.Calendar) {
            start = requireNonNull(list.request().period()).atStartOfDay(zone).toInstant();
        }
        return new OldHistory(zone, hasSource, start);
    }

    /** @param createdAt that of the event's article */
    Cause causeOf(Event event, Instant arrivedAt, Instant createdAt) {
        boolean happenedLongAgo = isOld(event.occurredAt(), arrivedAt);
        if (!event.type().isEngagement() && !event.type().namesSignal()) {
            boolean setsOldArticle = event.type() == EventType.ARTICLE_SET && isOld(createdAt, arrivedAt);
            return happenedLongAgo || setsOldArticle ? Cause.OLD_STATE : Cause.NEW_STATE;
        }
        if (event.countsAt().isBefore(windowStart)) {
            return Cause.NONE;
        }
        // A counter in a site's table has no time of its own, and counts at its article's creation whenever it changes.
        boolean isCounter = hasSource && event.countsAt().equals(createdAt);
        return happenedLongAgo || (adds(event) && !isCounter && isOld(event.countsAt(), arrivedAt))
                ? Cause.OLD_SIGNAL
                : Cause.NEW_SIGNAL;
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

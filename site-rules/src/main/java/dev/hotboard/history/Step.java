package dev.hotboard.history;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.Stamp;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One event as the history keeps it: its id, and what it adds to a signal. Times are Unix milliseconds.
 *
 * @param countsAt {@link #TIMELESS} if it counts in totals only
 * @param signal null for an event about the article itself, of which only the id is kept here
 * @param key that of a {@code SIGNAL_SET}
 */
public record Step(
        PackedId id,
        long occurredAt,
        long countsAt,
        @Nullable String signal,
        long count,
        @Nullable PackedId userId,
        @Nullable String key) {
    public static final String LIKES = "likes";
    public static final String COMMENTS = "comments";
    public static final String VIEWS = "views";
    public static final List<String> BUILT_IN_SIGNALS = List.of(LIKES, COMMENTS, VIEWS);

    /** The time of what is older than the kept history. */
    public static final long TIMELESS = 0;

    public static final Comparator<Step> BY_ID = (one, other) -> one.id.compareTo(other.id);

    public static Step of(Event event) {
        return switch (event.type()) {
            case ARTICLE_LIKED -> of(event, LIKES, 1, event.payload(), null);
            case ARTICLE_UNLIKED -> of(event, LIKES, -1, event.payload(), null);
            case COMMENT_CREATED -> of(event, COMMENTS, 1, event.payload(), null);
            case COMMENT_DELETED -> of(event, COMMENTS, -1, event.payload(), null);
            case ARTICLE_VIEWED -> of(event, VIEWS, 1, event.payload(), null);
            case SIGNAL_ADDED, SIGNAL_SET -> {
                Payload.Signal signal = (Payload.Signal) event.payload();
                yield of(event, signal.name(), 1, signal.amount(), signal.key());
            }
            case ARTICLE_CREATED,
                    ARTICLE_UPDATED,
                    ARTICLE_DELETED,
                    ARTICLE_HIDDEN,
                    ARTICLE_UNHIDDEN,
                    ARTICLE_SET,
                    ARTICLE_UNSET,
                    USER_EXCLUDED,
                    USER_RESTORED,
                    USER_ERASED,
                    ADMIN_ACTED -> {
                long at = event.occurredAt().toEpochMilli();
                yield new Step(PackedId.of(event.eventId()), at, at, null, 1, null, null);
            }
        };
    }

    private static Step of(Event event, String signal, int sign, Payload payload, @Nullable String key) {
        Payload.Engagement amount = (Payload.Engagement) payload;
        String user = amount.userId();
        return new Step(
                PackedId.of(event.eventId()),
                event.occurredAt().toEpochMilli(),
                event.countsAt().toEpochMilli(),
                signal,
                sign * amount.count(),
                user == null ? null : PackedId.of(user),
                key);
    }

    /** The step that takes this one back. */
    public Step negated() {
        return new Step(id, occurredAt, countsAt, signal, -count, userId, key);
    }

    /** What is kept of an erased user's setting, so that it still replaces the earlier ones. */
    public Step blanked() {
        return new Step(id, occurredAt, occurredAt, signal, 0, null, key);
    }

    public Step inTotalsOnly() {
        return new Step(id, occurredAt, TIMELESS, signal, count, userId, key);
    }

    /** Of two settings of one key, whether this one holds. */
    public boolean replaces(Step other) {
        return stamp().isAfter(other.stamp());
    }

    private Stamp stamp() {
        return new Stamp(Instant.ofEpochMilli(occurredAt), id.toString());
    }
}

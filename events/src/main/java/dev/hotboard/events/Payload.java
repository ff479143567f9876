package dev.hotboard.events;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an event says beyond its type. */
public sealed interface Payload {
    /** The payload of a delete, a hide and an unhide. */
    Payload NONE = new None();

    /** The payload of a creation and an edit. An event's {@code content} ranks nothing, so it is not kept. */
    record Description(
            String title,
            String boardId,
            @Nullable String writerId,
            @Nullable String url,
            @Nullable Opening opening,
            List<String> tags)
            implements Payload {
        public Description {
            tags = List.copyOf(tags);
        }

        public Description(
                String title,
                String boardId,
                @Nullable String writerId,
                @Nullable String url,
                @Nullable Opening opening) {
            this(title, boardId, writerId, url, opening, List.of());
        }

        public Description(String title, String boardId) {
            this(title, boardId, null, null, null);
        }
    }

    /**
     * The payload of a like, a comment and a view. Only views have a count other than 1.
     *
     * @param countsAt when it counts, if not when it occurred; a removal gives the time of what it takes back
     */
    record Engagement(
            @Nullable String userId, long count, @Nullable Instant countsAt) implements Payload {
        public static final Engagement ONE = new Engagement(null, 1);

        public Engagement {
            countsAt = countsAt == null ? null : countsAt.truncatedTo(ChronoUnit.MILLIS);
        }

        public Engagement(@Nullable String userId, long count) {
            this(userId, count, null);
        }
    }

    /**
     * The payload of {@code SIGNAL_ADDED} and {@code SIGNAL_SET}.
     *
     * @param key of {@code SIGNAL_SET} alone: of an article's events with one signal and key, only the latest holds
     */
    record Signal(String name, @Nullable String key, Engagement amount) implements Payload {}

    record None() implements Payload {}

    /** Marks a creation that somebody is waiting to hear of. */
    enum Opening {
        SCHEDULED,
        ANNOUNCEMENT
    }
}

package dev.hotboard.events;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an event says beyond its type. */
public sealed interface Payload {
    /** The payload of a delete, a hide, an unhide and {@code ARTICLE_UNSET}. */
    Payload NONE = new None();

    /**
     * The payload of a creation, an edit and {@code ARTICLE_SET}. An event's {@code content} ranks nothing, so it is not
     * kept.
     *
     * @param createdAt of {@code ARTICLE_SET} alone, which requires it
     * @param formerBoardId of an edit by which Hotboard's own board has moved the article
     */
    record Description(
            String title,
            String boardId,
            @Nullable String writerId,
            @Nullable String url,
            @Nullable Opening opening,
            List<String> tags,
            @Nullable Instant createdAt,
            @Nullable String formerBoardId)
            implements Payload {
        public Description {
            tags = List.copyOf(tags);
            createdAt = createdAt == null ? null : createdAt.truncatedTo(ChronoUnit.MILLIS);
        }

        public Description(
                String title,
                String boardId,
                @Nullable String writerId,
                @Nullable String url,
                @Nullable Opening opening,
                List<String> tags,
                @Nullable Instant createdAt) {
            this(title, boardId, writerId, url, opening, tags, createdAt, null);
        }

        public Description(
                String title,
                String boardId,
                @Nullable String writerId,
                @Nullable String url,
                @Nullable Opening opening,
                List<String> tags) {
            this(title, boardId, writerId, url, opening, tags, null);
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

    /** The payload of {@code ADMIN_ACTED}. */
    record AdminAction(String action) implements Payload {}

    record None() implements Payload {}

    /** Marks a creation that somebody is waiting to hear of. */
    enum Opening {
        SCHEDULED,
        ANNOUNCEMENT
    }
}

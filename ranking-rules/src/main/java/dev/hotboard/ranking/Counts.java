package dev.hotboard.ranking;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;

/** Net likes, comments and views. The first two can be negative. */
public record Counts(long likes, long comments, long views) {
    public static final Counts ZERO = new Counts(0, 0, 0);

    /** What the event adds. */
    static Counts of(Event event) {
        return switch (event.type()) {
            case ARTICLE_LIKED -> new Counts(1, 0, 0);
            case ARTICLE_UNLIKED -> new Counts(-1, 0, 0);
            case COMMENT_CREATED -> new Counts(0, 1, 0);
            case COMMENT_DELETED -> new Counts(0, -1, 0);
            case ARTICLE_VIEWED -> new Counts(0, 0, ((Payload.Engagement) event.payload()).count());
            case ARTICLE_CREATED,
                    ARTICLE_UPDATED,
                    ARTICLE_DELETED,
                    ARTICLE_HIDDEN,
                    ARTICLE_UNHIDDEN,
                    SIGNAL_ADDED,
                    SIGNAL_SET,
                    ARTICLE_SET,
                    ARTICLE_UNSET,
                    USER_EXCLUDED,
                    USER_RESTORED,
                    USER_ERASED,
                    ADMIN_ACTED -> ZERO;
        };
    }

    public Counts plus(Counts other) {
        return new Counts(likes + other.likes, comments + other.comments, views + other.views);
    }
}

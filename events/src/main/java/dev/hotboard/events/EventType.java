package dev.hotboard.events;

/** What happened to an article, or what a moderator did. */
public enum EventType {
    ARTICLE_CREATED,
    ARTICLE_UPDATED,
    ARTICLE_DELETED,
    ARTICLE_HIDDEN,
    ARTICLE_UNHIDDEN,
    ARTICLE_LIKED,
    ARTICLE_UNLIKED,
    COMMENT_CREATED,
    COMMENT_DELETED,
    ARTICLE_VIEWED,
    SIGNAL_ADDED,
    SIGNAL_SET,
    ARTICLE_SET,
    ARTICLE_UNSET,
    USER_EXCLUDED,
    USER_RESTORED,
    USER_ERASED,
    ADMIN_ACTED;

    /** Whether the event moves a count of likes, comments or views. */
    public boolean isEngagement() {
        return switch (this) {
            case ARTICLE_LIKED, ARTICLE_UNLIKED, COMMENT_CREATED, COMMENT_DELETED, ARTICLE_VIEWED -> true;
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
                    ADMIN_ACTED -> false;
        };
    }

    /** Whether the event is about no article. Its {@code articleId} is then a user's id, or whatever an admin acted on. */
    public boolean isModeration() {
        return this == USER_EXCLUDED || this == USER_RESTORED || this == USER_ERASED || this == ADMIN_ACTED;
    }

    /** Whether the event names the signal that it counts for. */
    public boolean namesSignal() {
        return this == SIGNAL_ADDED || this == SIGNAL_SET;
    }

    /** Whether the event carries the article's title and board. */
    public boolean describesArticle() {
        return this == ARTICLE_CREATED || this == ARTICLE_UPDATED || this == ARTICLE_SET;
    }

    /** Whether the event gives the article's whole state, or says that it has none, instead of a change. */
    public boolean statesArticle() {
        return this == ARTICLE_SET || this == ARTICLE_UNSET;
    }
}

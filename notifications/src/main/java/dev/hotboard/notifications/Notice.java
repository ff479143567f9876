package dev.hotboard.notifications;

import java.time.Duration;
import java.time.Instant;

/** One thing to tell. There is at most one of each type for an article, or for a comment if that id is not 0. */
record Notice(Type type, String articleId, long commentId, String title, Instant createdAt) {
    Notice(Type type, String articleId, String title, Instant createdAt) {
        this(type, articleId, 0, title, createdAt);
    }

    /** How long a notice, and so each notification of it, is kept. */
    static final Duration LIFETIME = Duration.ofDays(30);

    enum Type {
        ARTICLE_OPENED,
        BECAME_HOT,
        COMMENTED,
        REPLIED
    }
}

package dev.hotboard.notifications;

import java.time.Duration;
import java.time.Instant;

/** One thing to tell. There is at most one of each type for an article. */
record Notice(Type type, String articleId, String title, Instant createdAt) {
    /** How long a notice, and so each notification of it, is kept. */
    static final Duration LIFETIME = Duration.ofDays(30);

    enum Type {
        ARTICLE_OPENED,
        BECAME_HOT
    }
}

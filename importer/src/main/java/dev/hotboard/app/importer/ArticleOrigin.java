package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import java.time.Instant;

/** What a file tells of how one article began. */
final class ArticleOrigin {
    private final String articleId;
    private Instant firstEvent = Instant.MAX;
    private boolean created;

    ArticleOrigin(String articleId) {
        this.articleId = articleId;
    }

    void see(Event event) {
        if (event.type().isModeration()) {
            return;
        }
        created |= event.type() == EventType.ARTICLE_CREATED || event.type().statesArticle();
        if (event.occurredAt().isBefore(firstEvent)) {
            firstEvent = event.occurredAt();
        }
    }

    String articleId() {
        return articleId;
    }

    Instant firstEvent() {
        return firstEvent;
    }

    boolean isCreated() {
        // Without a first event, the id is only a user's.
        return created || firstEvent.equals(Instant.MAX);
    }
}

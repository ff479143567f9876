package dev.hotboard.notifications;

import dev.hotboard.events.Payload.Opening;
import java.util.List;

/** Stores what the notifier must know of new articles: who wrote them, and which are announcements. */
record NewArticleRecorder(RecentWriters writers, FanOut fanOut) implements CreationConsumer.Reader {
    @Override
    public void read(List<CreationEvent> creations) {
        writers.remember(creations);
        for (CreationEvent creation : creations) {
            if (creation.article().opening() == Opening.ANNOUNCEMENT) {
                fanOut.announce(
                        creation.event().articleId(),
                        creation.article().title(),
                        creation.event().occurredAt());
            }
        }
    }
}

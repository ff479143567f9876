package dev.hotboard.notifications;

import dev.hotboard.events.Payload.Opening;
import java.util.List;

/** Stores what the notifier must know of new articles: who wrote them, and which are announcements. */
record Intake(RecentWriters writers, FanOut fanOut) implements CreationFeed.Reader {
    @Override
    public void read(List<Creation> creations) {
        writers.remember(creations);
        for (Creation creation : creations) {
            if (creation.article().opening() == Opening.ANNOUNCEMENT) {
                fanOut.announce(
                        creation.event().articleId(),
                        creation.article().title(),
                        creation.event().occurredAt());
            }
        }
    }
}

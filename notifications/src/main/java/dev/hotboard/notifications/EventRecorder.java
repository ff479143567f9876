package dev.hotboard.notifications;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.http.Params;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Stores what the notifier must know of the events: who wrote the new articles, and what is to be told or taken back. */
record EventRecorder(
        RecentWriters writers, FanOut fanOut, Runnable onAnnounced, CommentNotices comments, Withdrawals withdrawals)
        implements EventConsumer.Reader {
    @Override
    public Set<EventType> types() {
        return EnumSet.of(
                EventType.ARTICLE_CREATED,
                EventType.ARTICLE_DELETED,
                EventType.COMMENT_CREATED,
                EventType.COMMENT_DELETED,
                EventType.USER_ERASED);
    }

    @Override
    public void read(List<Event> events) {
        List<CreationEvent> creations = CreationEvent.among(events);
        writers.remember(creations);
        for (CreationEvent creation : creations) {
            if (creation.article().opening() == Payload.Opening.ANNOUNCEMENT) {
                fanOut.announce(
                        creation.event().articleId(),
                        creation.article().title(),
                        creation.event().occurredAt());
                onAnnounced.run();
            }
        }
        comments.created(ofType(EventType.COMMENT_CREATED, events));
        comments.deleted(ofType(EventType.COMMENT_DELETED, events));
        withdrawals.ofArticles(ofType(EventType.ARTICLE_DELETED, events));
        ofType(EventType.USER_ERASED, events)
                .forEach(event -> Params.positiveLong(event.articleId()).ifPresent(withdrawals::ofUser));
    }

    private static List<Event> ofType(EventType type, List<Event> events) {
        return events.stream().filter(event -> event.type() == type).toList();
    }
}

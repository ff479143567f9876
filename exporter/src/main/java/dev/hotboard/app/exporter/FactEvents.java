package dev.hotboard.app.exporter;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.Step;
import dev.hotboard.ranking.Description;
import dev.hotboard.ranking.Facts;
import dev.hotboard.ranking.Stamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fewest events that give an article its facts. Only the latest text is kept, so each description has that. */
final class FactEvents {
    private FactEvents() {}

    /** Of an article that is not deleted. */
    static List<Event> of(String articleId, ArticleFacts facts) {
        Facts core = facts.core();
        List<Event> events = new ArrayList<>();
        if (facts.stated() != null) {
            events.add(
                    facts.isGone()
                            ? event(articleId, facts.stated(), EventType.ARTICLE_UNSET, Payload.NONE)
                            : event(articleId, facts.stated(), EventType.ARTICLE_SET, text(facts, facts.writerId())));
        } else if (core.created() != null) {
            events.add(event(articleId, core.created(), EventType.ARTICLE_CREATED, text(facts, facts.creator())));
        }
        if (facts.attributed() != null) {
            events.add(
                    event(articleId, facts.attributed(), EventType.ARTICLE_UPDATED, text(facts, facts.attributedTo())));
        }
        if (core.edited() != null && !core.edited().equals(facts.attributed())) {
            events.add(event(articleId, core.edited(), EventType.ARTICLE_UPDATED, text(facts, null)));
        }
        if (core.switched() != null) {
            EventType type = core.hidden() ? EventType.ARTICLE_HIDDEN : EventType.ARTICLE_UNHIDDEN;
            events.add(event(articleId, core.switched(), type, Payload.NONE));
        }
        return events;
    }

    /**
     * Nothing but the fact is kept of a deletion, which is nearly always the last event about the article itself.
     *
     * @param last that event; null if its id is kept no more
     */
    static Event deletion(String articleId, @Nullable Step last) {
        Stamp stamp = last == null
                ? new Stamp(Instant.EPOCH, "hotboard-deletion")
                : new Stamp(Instant.ofEpochMilli(last.occurredAt()), last.id().toString());
        return event(articleId, stamp, EventType.ARTICLE_DELETED, Payload.NONE);
    }

    private static Payload text(ArticleFacts facts, @Nullable String writerId) {
        Description text = requireNonNull(facts.core().description());
        Instant createdAt = facts.stated() == null ? null : Instant.ofEpochMilli(facts.createdAt());
        return new Payload.Description(
                text.title(), text.boardId(), writerId, text.url(), null, facts.tags(), createdAt);
    }

    private static Event event(String articleId, Stamp stamp, EventType type, Payload payload) {
        return new Event(stamp.eventId(), type, articleId, stamp.at(), payload);
    }
}

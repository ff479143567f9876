package dev.hotboard.bench.count;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the events say of an article that is visible.
 *
 * @param engagement the events that hold and carry a signal, in the order in which they count
 */
record NaiveArticle(
        String id,
        Instant createdAt,
        Payload.Description text,
        @Nullable String writerId,
        List<Event> engagement) {
    static final Comparator<String> BY_BYTES =
            Comparator.comparing((String text) -> text.getBytes(UTF_8), Arrays::compareUnsigned);

    /** Of two events with the same id, the first holds. Gives nothing unless the article is visible. */
    static Optional<NaiveArticle> of(List<Event> delivered) {
        Set<String> seen = new HashSet<>();
        List<Event> inOrder = new ArrayList<>(delivered);
        inOrder.removeIf(event -> !seen.add(event.eventId()));
        inOrder.sort(Comparator.comparing(Event::occurredAt).thenComparing(Event::eventId, BY_BYTES));
        Event created = null;
        List<Event> descriptions = new ArrayList<>();
        boolean hidden = false;
        List<Event> engagement = new ArrayList<>();
        Map<List<String>, Event> latestSets = new HashMap<>();
        for (Event event : inOrder) {
            switch (event.type()) {
                case ARTICLE_DELETED -> {
                    return Optional.empty();
                }
                case ARTICLE_CREATED -> created = created == null ? event : created;
                case ARTICLE_UPDATED -> descriptions.add(event);
                case ARTICLE_HIDDEN, ARTICLE_UNHIDDEN -> hidden = event.type() == EventType.ARTICLE_HIDDEN;
                case SIGNAL_SET -> {
                    Payload.Signal signal = (Payload.Signal) event.payload();
                    latestSets.put(List.of(signal.name(), requireNonNull(signal.key())), event);
                }
                default -> engagement.add(event);
            }
        }
        if (created == null || hidden) {
            return Optional.empty();
        }
        Payload.Description text = (Payload.Description) created.payload();
        String writerId = text.writerId();
        for (Event edit : descriptions) {
            text = (Payload.Description) edit.payload();
            writerId = text.writerId() == null ? writerId : text.writerId();
        }
        engagement.addAll(latestSets.values());
        engagement.sort(Comparator.comparing(Event::countsAt).thenComparing(Event::eventId, BY_BYTES));
        return Optional.of(new NaiveArticle(created.articleId(), created.occurredAt(), text, writerId, engagement));
    }
}

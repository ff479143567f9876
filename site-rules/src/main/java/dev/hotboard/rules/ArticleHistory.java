package dev.hotboard.rules;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one article's distinct events say, in whatever order they come. */
final class ArticleHistory {
    private static final Comparator<Event> BY_TIME =
            Comparator.comparing(Event::occurredAt).thenComparing(Event::eventId, Step.BY_BYTES);

    /** An article that is created, and neither hidden nor deleted. */
    record Visible(
            String id,
            Instant createdAt,
            Payload.Description description,
            @Nullable String writerId) {}

    private record SetKey(String signal, String key) {}

    private final Set<String> eventIds = new HashSet<>();
    private final Map<String, List<Step>> added = new HashMap<>();
    private final Map<SetKey, Event> latestSets = new HashMap<>();
    private @Nullable Event creation;
    private @Nullable Event edit;
    private @Nullable Event editWithWriter;
    private @Nullable Event hideOrUnhide;
    private boolean deleted;

    /** Of two events with one id, the first holds. */
    void add(Event event) {
        if (!eventIds.add(event.eventId())) {
            return;
        }
        switch (event.type()) {
            case ARTICLE_CREATED ->
                creation = creation == null || BY_TIME.compare(event, creation) < 0 ? event : creation;
            case ARTICLE_UPDATED -> {
                edit = later(edit, event);
                editWithWriter =
                        descriptionIn(event).writerId() == null ? editWithWriter : later(editWithWriter, event);
            }
            case ARTICLE_HIDDEN, ARTICLE_UNHIDDEN -> hideOrUnhide = later(hideOrUnhide, event);
            case ARTICLE_DELETED -> deleted = true;
            case ARTICLE_LIKED -> count(SignalRule.LIKES, event, 1);
            case ARTICLE_UNLIKED -> count(SignalRule.LIKES, event, -1);
            case COMMENT_CREATED -> count(SignalRule.COMMENTS, event, 1);
            case COMMENT_DELETED -> count(SignalRule.COMMENTS, event, -1);
            case ARTICLE_VIEWED -> count(SignalRule.VIEWS, event, 1);
            case SIGNAL_ADDED -> count(((Payload.Signal) event.payload()).name(), event, 1);
            case SIGNAL_SET -> {
                Payload.Signal signal = (Payload.Signal) event.payload();
                latestSets.merge(
                        new SetKey(signal.name(), Objects.requireNonNull(signal.key())), event, ArticleHistory::later);
            }
        }
    }

    Optional<Visible> visible() {
        if (creation == null || deleted || (hideOrUnhide != null && hideOrUnhide.type() == EventType.ARTICLE_HIDDEN)) {
            return Optional.empty();
        }
        return Optional.of(new Visible(
                creation.articleId(),
                creation.occurredAt(),
                descriptionIn(edit == null ? creation : edit),
                descriptionIn(editWithWriter == null ? creation : editWithWriter)
                        .writerId()));
    }

    /** The steps of a signal as the events name it, in no order. */
    List<Step> steps(String signal) {
        Stream<Step> set = latestSets.entrySet().stream()
                .filter(latest -> latest.getKey().signal().equals(signal))
                .map(latest -> Step.of(latest.getValue(), 1));
        return Stream.concat(added.getOrDefault(signal, List.of()).stream(), set)
                .toList();
    }

    private void count(String signal, Event event, int sign) {
        added.computeIfAbsent(signal, first -> new ArrayList<>()).add(Step.of(event, sign));
    }

    private static Event later(@Nullable Event held, Event other) {
        return held == null || BY_TIME.compare(other, held) > 0 ? other : held;
    }

    private static Payload.Description descriptionIn(Event event) {
        return (Payload.Description) event.payload();
    }
}

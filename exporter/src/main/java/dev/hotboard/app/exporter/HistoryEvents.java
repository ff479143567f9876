package dev.hotboard.app.exporter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventDraft;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.Step;
import dev.hotboard.history.UserRecord;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the kept history into events that give the same counts. */
final class HistoryEvents implements ArticleListener {
    private final long refusedBefore;
    private final Consumer<Event> out;
    /** Every partition tells of the same ones. */
    private final Map<String, Event> users = new HashMap<>();

    private String articleId = "";
    private boolean deleted;
    private @Nullable Step lastAboutArticle;

    /** @param refusedBefore in Unix milliseconds; an import may not take an older like */
    HistoryEvents(long refusedBefore, Consumer<Event> out) {
        this.refusedBefore = refusedBefore;
        this.out = out;
    }

    @Override
    public void user(String userId, UserRecord user) {
        Event event = user.toEvent(userId);
        if (!event.equals(users.put(userId, event))) {
            out.accept(event);
        }
    }

    @Override
    public void adminActed(Event event) {
        out.accept(event);
    }

    @Override
    public void begin(String id, ArticleSummary summary) {
        articleId = id;
        deleted = summary.facts().core().deleted();
        lastAboutArticle = null;
        FactEvents.of(id, summary.facts()).forEach(out);
        if (summary.opening() != null) {
            summary.opening().steps().forEach(this::writeSum);
        }
    }

    @Override
    public void step(Step step) {
        String signal = step.signal();
        if (signal == null) {
            if (lastAboutArticle == null || step.replaces(lastAboutArticle)) {
                lastAboutArticle = step;
            }
        } else if (step.key() != null) {
            write(step.id().toString(), EventType.SIGNAL_SET, step, setting(step, step.key(), step.count()));
        } else if (step.countsAt() == Step.TIMELESS || step.occurredAt() < refusedBefore) {
            writeSum(step);
        } else {
            EventType type = typeOf(signal, step.count());
            Payload.Engagement amount = amount(step, type.isEngagement() ? Math.abs(step.count()) : step.count());
            write(
                    step.id().toString(),
                    type,
                    step,
                    type.isEngagement() ? amount : new Payload.Signal(signal, null, amount));
        }
    }

    @Override
    public void end() {
        if (deleted) {
            out.accept(FactEvents.deletion(articleId, lastAboutArticle));
        }
    }

    /** As settings, which are taken at any age, each under a key that nothing else has, and as many as its size needs. */
    private void writeSum(Step sum) {
        String name = "hotboard-" + UUID.nameUUIDFromBytes(sum.id().toString().getBytes(UTF_8));
        long left = sum.count();
        for (int part = 1; left != 0; part++) {
            long count = Math.max(-EventDraft.MAX_SET_COUNT, Math.min(left, EventDraft.MAX_SET_COUNT));
            String key = name + "-" + part;
            write(part == 1 ? sum.id().toString() : key, EventType.SIGNAL_SET, sum, setting(sum, key, count));
            left -= count;
        }
    }

    private void write(String eventId, EventType type, Step step, Payload payload) {
        out.accept(new Event(eventId, type, articleId, Instant.ofEpochMilli(step.occurredAt()), payload));
    }

    private static EventType typeOf(String signal, long count) {
        if (signal.equals(Step.LIKES) && Math.abs(count) == 1) {
            return count > 0 ? EventType.ARTICLE_LIKED : EventType.ARTICLE_UNLIKED;
        }
        if (signal.equals(Step.COMMENTS) && Math.abs(count) == 1) {
            return count > 0 ? EventType.COMMENT_CREATED : EventType.COMMENT_DELETED;
        }
        return signal.equals(Step.VIEWS) && count > 0 ? EventType.ARTICLE_VIEWED : EventType.SIGNAL_ADDED;
    }

    private static Payload setting(Step step, String key, long count) {
        return new Payload.Signal(requireNonNull(step.signal()), key, amount(step, count));
    }

    private static Payload.Engagement amount(Step step, long count) {
        return new Payload.Engagement(
                Objects.toString(step.userId(), null),
                count,
                step.countsAt() == step.occurredAt() ? null : Instant.ofEpochMilli(step.countsAt()));
    }
}

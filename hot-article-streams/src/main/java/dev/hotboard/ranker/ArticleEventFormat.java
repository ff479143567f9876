package dev.hotboard.ranker;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.history.Formats;
import dev.hotboard.history.Step;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/** What an event about an article itself says beyond its step, as it waits in {@link PendingEvents}. It is never stored. */
final class ArticleEventFormat {
    private static final List<EventType> TYPES = List.of(EventType.values());

    private ArticleEventFormat() {}

    static void write(BytesOut out, Event event) {
        out.number(TYPES.indexOf(event.type()));
        if (event.payload() instanceof Payload.Description text) {
            out.text(text.title())
                    .text(text.boardId())
                    .optionalText(text.writerId())
                    .optionalText(text.url())
                    .optionalText(Objects.toString(text.opening(), null));
            Formats.writeTexts(out, text.tags());
            Instant createdAt = text.createdAt();
            out.flag(createdAt != null);
            if (createdAt != null) {
                out.number(createdAt.toEpochMilli());
            }
            out.optionalText(text.formerBoardId());
        }
    }

    static Event read(BytesIn in, String articleId, Step step) {
        EventType type = TYPES.get((int) in.number());
        Payload payload = type.describesArticle() ? readDescription(in) : Payload.NONE;
        return new Event(step.id().toString(), type, articleId, Instant.ofEpochMilli(step.occurredAt()), payload);
    }

    private static Payload readDescription(BytesIn in) {
        return new Payload.Description(
                in.text(),
                in.text(),
                in.optionalText(),
                in.optionalText(),
                in.flag() ? Payload.Opening.valueOf(in.text()) : null,
                Formats.readTexts(in),
                in.flag() ? Instant.ofEpochMilli(in.number()) : null,
                in.optionalText());
    }
}

package dev.hotboard.ranker;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Events that are read but not yet counted, by article. They wait as bytes, which cost the garbage collector far less
 * than open tallies would, and only what a tally needs is kept of them.
 */
final class PendingEvents {
    private static final EventType[] TYPES = EventType.values();
    private static final int FIRST_BYTES = 48;
    private static final int HEAP_PER_ARTICLE = 200;
    /** A buffer doubles when it is full. */
    private static final int HEAP_PER_BYTE = 2;

    private static final int MANY_BYTES = 256 << 10;
    /** While an article is counted, its ids are strings in {@link NewIds}. That matters only if it has many. */
    private static final int HEAP_PER_BYTE_OF_MANY = 6;

    /**
     * @param expired whether it was from before the retention when it arrived
     * @param rising whether {@link RisingIds} took its id
     */
    record Arrival(Event event, boolean expired, boolean rising) {}

    private final Map<String, BytesOut> articles = new HashMap<>();
    private long heapBytes;

    @SuppressWarnings("EnumOrdinal") // These bytes never leave the process.
    void add(Arrival arrival) {
        Event event = arrival.event();
        BytesOut out = articles.get(event.articleId());
        if (out == null) {
            out = new BytesOut(FIRST_BYTES);
            articles.put(event.articleId(), out);
            heapBytes += HEAP_PER_ARTICLE + event.articleId().length();
        }
        int before = out.size();
        out.number(event.type().ordinal())
                .text(event.eventId())
                .number(event.occurredAt().toEpochMilli());
        if (event.payload() instanceof Payload.Engagement engagement) {
            out.number(engagement.count())
                    .number(event.countsAt().toEpochMilli() - event.occurredAt().toEpochMilli());
        } else if (event.payload() instanceof Payload.Description text) {
            out.text(text.title()).text(text.boardId()).optionalText(text.url());
        }
        out.flag(arrival.expired()).flag(arrival.rising());
        heapBytes += (long) (before < MANY_BYTES ? HEAP_PER_BYTE : HEAP_PER_BYTE_OF_MANY) * (out.size() - before);
        if (arrival.rising()) {
            heapBytes += event.eventId().length() + event.articleId().length();
        }
    }

    /** An estimate of the heap that its events take, here and elsewhere; 0 if it is empty. */
    long heapBytes() {
        return heapBytes;
    }

    /** Sorted, since RocksDB reads and writes sorted keys several times faster. */
    List<String> articleIds() {
        List<String> ids = new ArrayList<>(articles.keySet());
        ids.sort(null);
        return ids;
    }

    /** Hands over the article's events in the order of their arrival. */
    void remove(String articleId, Consumer<Arrival> action) {
        BytesOut waiting = Objects.requireNonNull(articles.remove(articleId));
        for (BytesIn in = new BytesIn(waiting.toArray()); in.hasMore(); ) {
            EventType type = TYPES[(int) in.number()];
            String eventId = in.text();
            Instant at = Instant.ofEpochMilli(in.number());
            Event event = new Event(eventId, type, articleId, at, payload(type, at, in));
            action.accept(new Arrival(event, in.flag(), in.flag()));
        }
    }

    private static Payload payload(EventType type, Instant occurredAt, BytesIn in) {
        if (type.isEngagement()) {
            return new Payload.Engagement(null, in.number(), occurredAt.plusMillis(in.number()));
        }
        return type.describesArticle()
                ? new Payload.Description(in.text(), in.text(), null, in.optionalText(), null)
                : Payload.NONE;
    }
}

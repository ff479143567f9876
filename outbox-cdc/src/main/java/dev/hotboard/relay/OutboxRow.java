package dev.hotboard.relay;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventAge;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import java.time.Instant;

/** A row of the outbox. A payload past the limit for an event is left out; its size is enough to refuse it. */
final class OutboxRow {
    private static final byte[] LEFT_OUT = {};

    private final long id;
    private final long size;
    private final byte[] payload;

    private OutboxRow(long id, long size, byte[] payload) {
        this.id = id;
        this.size = size;
        this.payload = payload;
    }

    static OutboxRow of(long id, byte[] payload) {
        return new OutboxRow(id, payload.length, payload.length > EventJson.MAX_BYTES ? LEFT_OUT : payload);
    }

    static OutboxRow withoutPayload(long id, long size) {
        return new OutboxRow(id, size, LEFT_OUT);
    }

    long id() {
        return id;
    }

    /** The bytes that the payload takes in memory once it is read. */
    long weight() {
        return size > EventJson.MAX_BYTES ? 0 : size;
    }

    boolean awaitsPayload() {
        return payload.length < weight();
    }

    /** Whether the payload is here and is text that no mix-up of character sets can have produced. */
    boolean isPlainAscii() {
        for (byte unit : payload) {
            if (unit <= 0) {
                return false;
            }
        }
        return payload.length == size;
    }

    Event toEvent(Instant now, Runnable onTrimmed) throws InvalidEventException {
        if (size > EventJson.MAX_BYTES) {
            throw new InvalidEventException("the payload has " + size + " bytes; the limit is " + EventJson.MAX_BYTES);
        }
        Event event = EventJson.read(payload, 0, payload.length, onTrimmed);
        EventAge.requireNotFuture(event, now);
        return event;
    }
}
